// Shows each button with `data-reads`, if the device says that it has a voice of its own for the page's language.
// Android says so of every voice, even of one that it has yet to download.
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
    const ofRegion = voices.filter((voice) => region && voice.lang.includes(region));
    const fitting = ofRegion.length > 0 ? ofRegion : voices;
    return fitting.find((voice) => voice.default) ?? fitting[0];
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
        // Apple's first voice may be a novelty one. With none named, the system takes its usual one.
        const hasOnlyOwn = speech.getVoices().every((it) => it.localService);
        const named = voice?.default || !hasOnlyOwn ? { voice } : {};
        speech.speak(Object.assign(utterance, named, { lang: voice?.lang, rate: 0.9 }));
      };
    }
  }

  speech.onvoiceschanged = offer;
  offer();
})();
