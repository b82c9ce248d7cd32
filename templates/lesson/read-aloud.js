// Shows each button with `data-reads`, if the device has a voice of its own for the page's language.
// Any other voice would send the text over the network.
(() => {
  "use strict";
  const speech = window.speechSynthesis;
  if (!speech) return;
  const { lang } = document.documentElement;
  const [language] = lang.split("-");
  const region = { "zh-Hans": "CN", "zh-Hant": "TW" }[lang];

  /** @returns {SpeechSynthesisVoice | undefined} */
  function ownVoice() {
    const voices = speech.getVoices().filter((voice) => voice.localService && voice.lang.split(/[-_]/)[0] === language);
    return voices.find((voice) => region && voice.lang.includes(region)) ?? voices[0];
  }

  /** @param {string} selector @returns {string} */
  function textOf(selector) {
    const shown = [...document.querySelectorAll(selector)].filter((part) => part.getClientRects().length > 0);
    const copies = shown.map((part) => /** @type {Element} */ (part.cloneNode(true)));
    for (const copy of copies) copy.querySelectorAll("rt, svg").forEach((unspoken) => unspoken.remove());
    return copies.map((copy) => copy.textContent).join("\n");
  }

  function offer() {
    const voice = ownVoice();
    for (const button of document.querySelectorAll("button")) {
      const selector = button.dataset.reads;
      if (!selector) continue;
      button.hidden = !voice;
      button.onclick = () => {
        const utterance = new SpeechSynthesisUtterance(textOf(selector));
        speech.cancel();
        speech.speak(Object.assign(utterance, { voice, lang: voice?.lang, rate: 0.9 }));
      };
    }
  }

  speech.onvoiceschanged = offer;
  offer();
})();
