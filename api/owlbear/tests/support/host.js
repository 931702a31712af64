// The stand-in host's page. It frames the extension, relays its messages to the room, and draws a rough map.

const frameOf = (name) => document.querySelector(`iframe[name=${name}]`);

window.host = {
  /** Reads the manifest as the host does, from the page and so by CORS. */
  async install(url, roomId, userId) {
    Object.assign(this, { manifest: await (await fetch(url)).json(), roomId, userId });
    this.frame('background', this.manifest.background_url, { hidden: true });
  },

  open() {
    const { popover, width, height } = this.manifest.action;
    if (!frameOf('popover')) this.frame('popover', popover, { width, height });
  },

  close: () => frameOf('popover')?.remove(),

  frame(name, address, properties) {
    const url = new URL(address);
    url.searchParams.set('obrref', btoa(`${location.origin} ${this.roomId}`));
    const frame = Object.assign(document.createElement('iframe'), { name, title: name, src: url, ...properties });
    frame.onload = () => this.post(name, { id: 'OBR_READY', data: { ref: name, userId: this.userId } });
    document.body.append(frame);
  },

  post(name, message) {
    const frame = frameOf(name);
    frame?.contentWindow.postMessage(message, new URL(frame.src).origin);
  },

  draw(items) {
    document.getElementById('map').replaceChildren(...items.map(drawn));
  },
};

function drawn({ type, name, position, visible, scale, width, style, text }) {
  const element = Object.assign(document.createElement('div'), { className: type });
  const size = { IMAGE: `${150 * scale.x}px`, SHAPE: `${width}px` }[type];
  element.textContent = { IMAGE: name, LABEL: text?.plainText }[type] ?? '';
  Object.assign(element.style, { left: `${position.x}px`, top: `${position.y}px`, width: size, height: size });
  Object.assign(element.style, { opacity: visible ? 1 : 0.5, backgroundColor: style?.backgroundColor });
  Object.assign(element.style, { borderColor: style?.strokeColor, borderWidth: `${style?.strokeWidth}px` });
  return element;
}

addEventListener('message', ({ data }) => window.toRoom(data));
