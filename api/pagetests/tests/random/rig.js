// Runs in the page, before its own code. It takes over all that could differ between two runs: dice, timers and the
// service's health. It also knows when the page has nothing more to do.

export function rig(seed) {
  const { fetch, setTimeout } = window;
  const tick = () => new Promise((resolve) => setTimeout(resolve));

  const working = new Set();
  function track(promise) {
    const done = promise.catch(() => {}).then(() => working.delete(done));
    working.add(done);
    return promise;
  }
  /** Has `watch` see the result of each call of a method. */
  function spy({ prototype }, name, watch) {
    const method = prototype[name];
    prototype[name] = function (...values) {
      const result = method.apply(this, values);
      watch(result);
      return result;
    };
  }
  const ended = (target, ...events) => new Promise((end) => events.forEach((one) => target.addEventListener(one, end)));
  spy(Response, 'text', track);
  spy(Blob, 'arrayBuffer', track);
  spy(IDBFactory, 'open', (request) => track(ended(request, 'success', 'error')));
  spy(IDBDatabase, 'transaction', (transaction) => track(ended(transaction, 'complete', 'abort')));

  const timers = new Map();
  let ids = 0;
  window.setTimeout = (work, _, ...values) => (timers.set(++ids, () => work(...values)), ids);
  window.clearTimeout = (id) => timers.delete(id);

  const FAILURES = {
    'is cut off': () => Promise.reject(new TypeError('Failed to fetch')),
    'is behind a failing proxy': async () => new Response('<h1>Bad Gateway</h1>', { status: 502 }),
    fails: async () => Response.json({ status: 500, code: 'internal', detail: 'It broke.' }, { status: 500 }),
  };

  /** What lets each call that hangs go on, oldest first. */
  const held = new Set();
  const hang = (signal) =>
    new Promise((resolve, reject) => {
      held.add(resolve);
      // The page's own patience is by the clock, so a call ends only when the page has no more use for it.
      signal.onabort = () => signal.reason.name === 'AbortError' && held.delete(resolve) && reject(signal.reason);
    });

  /** The same request gets the same dice. */
  function seeded(url, body) {
    if (!/encounter\/(start|act|play)$|simulate$/.test(url)) return body;
    const hash = [...body].reduce((hash, letter) => (Math.imul(hash, 31) + letter.charCodeAt(0)) | 0, 0);
    return JSON.stringify({ seed: `${seed} ${hash}`, ...JSON.parse(body) });
  }

  window.fetch = async (url, init) => {
    window.rig.called = true;
    if (sessionStorage.service === 'hangs') await hang(init.signal);
    return track(FAILURES[sessionStorage.service]?.() ?? fetch(url, { ...init, body: seeded(url, init.body) }));
  };

  // Each write to the store is announced under a name of its own, so that the other tab can wait to hear of it.
  let announced;
  let heard;
  new BroadcastChannel('referee.fight').onmessage = ({ data }) => (heard = data);
  const { postMessage } = BroadcastChannel.prototype;
  BroadcastChannel.prototype.postMessage = function (message) {
    postMessage.call(this, this.name === 'referee.fight' ? (announced = crypto.randomUUID()) : message);
  };

  // Painting would take most of the time.
  const style = new CSSStyleSheet();
  style.replaceSync('html, dialog, [popover], ::backdrop { opacity: 0 } * { animation: none !important }');
  document.adoptedStyleSheets = [style];

  window.rig = {
    held,

    /** Whether the page's modules have loaded, and it has called the service. */
    called: false,

    /** Works a control that `look` found. The mouse would wait for frames, and take several times as long. */
    work({ index, text, option, enter }) {
      const control = window.controls[index];
      control.focus();
      if (text === undefined && option === undefined) return control.click();
      Object.assign(control, text === undefined ? { selectedIndex: option } : { value: text });
      for (const type of ['input', 'change']) control.dispatchEvent(new Event(type, { bubbles: true }));
      if (enter) control.form.requestSubmit();
    },

    release() {
      const [oldest] = held;
      held.delete(oldest);
      oldest();
    },

    /** Waits until only a call that hangs is left, and gives the name of the last write meanwhile. */
    async settle(write) {
      while (write && heard !== write) await tick();
      for (;;) {
        while (working.size > 0) await Promise.all(working).then(tick);
        // A dialog tells of its closing with the next frame.
        await (document.querySelector('dialog:not([open])') ? new Promise(requestAnimationFrame) : tick());
        if (working.size > 0 || document.querySelector('dialog:not([open])')) continue;
        const [id] = timers.keys();
        if (id === undefined) break;
        const work = timers.get(id);
        timers.delete(id);
        work();
      }
      const last = announced;
      announced = undefined;
      return last;
    },
  };
}
