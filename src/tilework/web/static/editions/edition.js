/** One edition, running. The program is on the server, which is sent keys and sends frames. */

import { hostToken } from "../net/api.js";
import { ReconnectingSocket } from "../net/socket.js";
import { IconButton } from "../ui/button.js";
import { Store, useElement, useKeys, useMount, useStore, useTitle } from "../ui/hooks.js";
import { reducedMotion } from "../ui/motion.js";
import { ErrorPage } from "../ui/page.js";
import { isMuted, startAudio, toggleMute } from "../ui/sound.js";
import { announce } from "../ui/toast.js";
import { useState } from "../vendor/hooks.js";
import { h } from "../vendor/preact.js";
import { Display } from "./display.js";
import { FONTS } from "./fonts.js";
import { Keyboard, KeyInput, readKey } from "./keyboard.js";
import { playTones, stopTones } from "./speaker.js";

/**
 * @typedef {object} EditionProps
 * @property {string} theme
 * @property {string} title
 * @property {string} enterLabel what this machine had on its Enter key
 * @property {string | null} game a saved game to go back to
 * @property {AbortSignal} signal
 */

const FLASH_MS = 320;
const LONGEST_PASTE = 40;

class EditionConnection extends Store {
  /** @type {string[]} the screen as text, for screen readers */
  lines = [];
  border = "";
  busy = true;
  reconnecting = false;
  /** @type {Error | null} */
  error = null;
  #sent = 0;
  /** @type {ReconnectingSocket | undefined} */
  #socket;

  /** @type {(props: EditionProps, display: Display) => void} */
  connect({ theme, game, signal }, display) {
    // The history keeps this through a reload, and by it the server keeps the names typed so far.
    const visit = history.state?.visit ?? Math.random().toString(36).slice(2);
    history.replaceState({ visit }, "");
    const hello = () => {
      this.#sent = 0;
      return { type: "hello", token: hostToken(), theme, game, visit, calm: reducedMotion.matches };
    };
    const message = (/** @type {FrameMessage} */ frame) => {
      if (frame.finished) return leave();
      const { scenery, lines } = frame;
      display.show(scenery, frame.rows);
      playTones(frame.sounds);
      if (frame.speech.length) announce(frame.speech.join(" "));
      const busy = frame.busy || frame.heard < this.#sent;
      this.#update({ lines, busy, border: scenery.palette[scenery.border] });
      if (frame.game === game) return;
      // A reload, or a broken connection, then comes back to this game.
      game = frame.game;
      history.replaceState({ visit }, "", `#/editions/${theme}${game ? `/${game}` : ""}`);
    };
    const status = (/** @type {boolean} */ online) => this.#update({ reconnecting: !online });
    const closed = (/** @type {Error} */ error) => this.#update({ error });
    this.#socket = new ReconnectingSocket(
      "/ws/editions",
      hello,
      { message, status, closed },
      signal,
    );
  }

  /** @param {EditionMessage} message */
  send(message) {
    if (!this.#socket?.send(message)) return;
    this.#sent++;
    this.#update({ busy: true });
  }

  /** @param {Partial<EditionConnection>} changes */
  #update(changes) {
    Object.assign(this, changes).notify();
  }
}

/** @param {EditionProps} props */
export function Edition(props) {
  const { theme, title, enterLabel, signal } = props;
  const [connection] = useState(() => new EditionConnection());
  const [muted, setMuted] = useState(isMuted);
  const root = useElement();
  const focusInput = () => root.current?.querySelector("input")?.focus();
  const onKey = (/** @type {string} */ key) => connection.send({ type: "key", key });
  const onPaste = (/** @type {string} */ text) =>
    connection.send({ type: "paste", text: [...text].slice(0, LONGEST_PASTE).join("") });

  useStore(connection);
  useTitle(title);
  useKeys((event) =>
    event.key === "Escape" ? leave() : connection.error || readKey(event, onKey),
  );
  useMount(() => {
    const canvas = /** @type {HTMLCanvasElement} */ (root.current?.querySelector("canvas"));
    const font = FONTS[theme]();
    const display = new Display(canvas, font);
    // Teletext shows a flashing character for twice as long as it hides it.
    const period = font.inverts ? 2 : 3;
    let beats = 0;
    const flash = () => display.flash(reducedMotion.matches ? null : ++beats % period !== 1);
    const timer = setInterval(flash, FLASH_MS);
    signal.addEventListener("abort", () => clearInterval(timer));
    signal.addEventListener("abort", stopTones);
    if (navigator.userActivation?.hasBeenActive) startAudio();
    connection.connect(props, display);
    focusInput();
  });
  if (connection.error) return h(ErrorPage, { error: connection.error });

  const toggleSound = () => {
    toggleMute();
    stopTones();
    setMuted(isMuted());
  };
  const soundLabel = muted ? "Turn sound on" : "Turn sound off";
  const bar = h(
    "header",
    { class: "edition-bar row" },
    h(IconButton, { label: "Leave", icon: "back", onClick: leave }),
    h("h1", { class: "visually-hidden" }, title),
    h(IconButton, { label: soundLabel, icon: muted ? "muted" : "sound", onClick: toggleSound }),
  );
  const lines = connection.lines.map((line) => h("p", null, line));
  const stage = h(
    "div",
    { class: "edition-stage", "aria-busy": connection.busy, onClick: () => onKey("tap") },
    h("canvas", { "aria-hidden": true }),
    h("div", { class: "visually-hidden", role: "region", "aria-label": "The screen" }, lines),
  );
  const notice = connection.reconnecting && "Reconnecting. Every move so far is saved.";
  // After a click the next Enter is for the game, not for the button that was clicked.
  const onClick = (/** @type {MouseEvent} */ event) => event.detail && focusInput();
  return h(
    "div",
    { class: "edition", style: { "--border": connection.border }, ref: root, onClick },
    h(KeyInput, { onKey, onPaste }),
    bar,
    stage,
    h(Keyboard, { theme, enterLabel, onKey }),
    h("p", { class: "edition-notice", role: "status" }, notice),
  );
}

function leave() {
  location.hash = "#/editions";
}
