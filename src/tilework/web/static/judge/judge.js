/** The word judge, at `#/judge/LIST`: several words get one verdict, which then clears. */

import { showPhoneLink } from "../lobby/phone-link.js";
import { api, hostToken, tokenFor } from "../net/api.js";
import { Button, IconButton } from "../ui/button.js";
import { Field, Form, Select, TextInput } from "../ui/form.js";
import { useChange, useElement, useKeys, useTitle } from "../ui/hooks.js";
import { Icon } from "../ui/icon.js";
import { ThemeButton } from "../ui/page.js";
import { getStored, setStored } from "../ui/storage.js";
import { announce, errorText, isAborted } from "../ui/toast.js";
import { useLayoutEffect, useState } from "../vendor/hooks.js";
import { h } from "../vendor/preact.js";

const VERDICT_MS = 15_000;

/** @type {OpenScreen} */
export async function open([wanted]) {
  const { lexicons } = await api("GET /api/judge", { token: tokenFor("judge") });
  if (wanted && !lexicons.includes(wanted))
    throw new Error(`There is no word list ${wanted} here.`);
  if (wanted) setStored("judge.list", wanted);
  const last = getStored("judge.list", "");
  return h(Judge, { lexicons, first: lexicons.includes(last) ? last : lexicons[0] });
}

/** @param {{lexicons: string[], first: string}} props */
function Judge({ lexicons, first }) {
  const [lexicon, setLexicon] = useState(first);
  const [text, setText] = useState("");
  const [error, setError] = useState("");
  const [ruling, setRuling] = useState(/** @type {RulingJson | null} */ (null));
  const root = useElement();
  const focus = (/** @type {string} */ part) =>
    /** @type {HTMLElement | null | undefined} */ (root.current?.querySelector(part))?.focus();
  useTitle("Word judge");
  useChange(ruling, () => focus(ruling ? ".judge-verdict button" : "input"));
  useLayoutEffect(() => {
    const timer = ruling ? setTimeout(() => setRuling(null), VERDICT_MS) : 0;
    return () => clearTimeout(timer);
  }, [ruling]);
  // A letter typed at a verdict begins the next challenge.
  useKeys((event) => {
    const isLetter = /^\p{L}$/u.test(event.key);
    if (event.key === "Escape" || (ruling && isLetter)) {
      event.preventDefault();
      setRuling(null);
      type(isLetter ? event.key : "");
    } else if (isLetter && !(event.target instanceof HTMLSelectElement)) focus("input");
  });

  /** @param {string} typed */
  function type(typed) {
    setText(typed);
    setError("");
  }

  async function onSubmit() {
    try {
      const found = await api("POST /api/judge", {
        body: { text, lexicon },
        token: tokenFor("judge"),
      });
      announce(`${found.headline}. ${found.text}`);
      setRuling(found);
      type("");
    } catch (failure) {
      if (!isAborted(failure)) setError(errorText(failure));
    }
  }

  /** @param {string} name */
  function chooseList(name) {
    setStored("judge.list", name);
    history.replaceState(null, "", `#/judge/${encodeURIComponent(name)}`);
    setLexicon(name);
  }

  // A keyboard that corrected or suggested words would give the verdict away.
  const input = h(TextInput, {
    value: text,
    onChange: type,
    required: true,
    maxLength: 400,
    autocapitalize: "characters",
    autocorrect: "off",
  });
  const list = h(Select, {
    label: "Word list",
    choices: lexicons,
    value: lexicon,
    onChange: chooseList,
  });
  const form = h(
    Form,
    { class: "judge-form stack", onSubmit },
    h(Field, { label: "Type every word that is challenged, with spaces between" }, input),
    h("p", { class: "bad", role: "alert" }, error),
    h(Button, { label: "Judge", look: "primary big" }),
    h(
      "div",
      { class: "judge-list row faint" },
      "Word list:",
      lexicons.length > 1 && hostToken() ? list : h("b", null, lexicon),
    ),
  );
  const body = ruling ? h(Verdict, { ruling, onClick: () => setRuling(null) }) : form;
  return h("div", { class: "judge", ref: root }, h(Heading, { lexicon }), body);
}

/** @param {{lexicon: string}} props */
function Heading({ lexicon }) {
  const share = () =>
    showPhoneLink({
      grants: "use the word judge",
      fetch: (params) => api("POST /api/judge/link", { params: { ...params, lexicon } }),
      revoke: () => api("DELETE /api/judge/link"),
    });
  const toggleFullScreen = () =>
    document.fullscreenElement
      ? document.exitFullscreen()
      : document.documentElement.requestFullscreen();
  return h(
    "header",
    { class: "row" },
    h(IconButton, { label: "First page", icon: "back", href: "#/" }),
    h("h1", { class: "grow" }, "Word judge"),
    hostToken() && h(IconButton, { label: "Use a phone", icon: "phone", onClick: share }),
    document.fullscreenEnabled &&
      h(IconButton, { label: "Full screen", icon: "zoom", onClick: toggleFullScreen }),
    h(ThemeButton, null),
  );
}

/** @param {{ruling: RulingJson, onClick: () => void}} props */
function Verdict({ ruling, onClick }) {
  return h(
    "section",
    { class: "judge-verdict stack centred", "data-valid": String(ruling.valid) },
    h("h2", null, h(Icon, { name: ruling.valid ? "tick" : "close" }), ruling.headline),
    h("p", null, ruling.text),
    h(Button, { label: "Next challenge", look: "big", onClick }),
  );
}
