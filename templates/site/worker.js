// The library, on a thread of its own. It is sent its compiled code first, and then requests.
/* global wasm_bindgen */

onmessage = ({ data }) => {
  if (data.module) return wasm_bindgen.initSync({ module: data.module });
  const began = performance.now();
  const reply = wasm_bindgen.answer(data.request);
  postMessage({ reply, took: performance.now() - began });
};
