/** The bar above the analysis board. */

import { showPhoneLink } from "../lobby/phone-link.js";
import { api, hostToken } from "../net/api.js";
import { BagButton } from "../scrabble/bag.js";
import { Button, IconButton } from "../ui/button.js";
import { h } from "../vendor/preact.js";
import { showHelp } from "./help.js";
import { showCgp, showPicture } from "./sharing.js";

const EDITING = "Tap a square, lay any letters, then Place. Tap a tile to lift it.";

/** @param {import("./stage.js").PartProps & {toggleEditing: () => unknown}} props */
export function Actions({ remote, status, isEditing, editor, placeLaid, toggleEditing }) {
  /** @type {(label: string, show: typeof showCgp) => Children} */
  const share = (label, show) =>
    h(Button, { label, look: "quiet", onClick: () => placeLaid().then(() => show(remote)) });
  const edit = h(Button, {
    label: isEditing ? "Done" : "Edit board",
    look: isEditing ? "primary" : "",
    onClick: toggleEditing,
  });
  const undo = h(IconButton, {
    label: "Undo",
    icon: "undo",
    repeats: true,
    whyNot: !status.can_undo && !editor.action && "There is nothing to undo.",
    onClick: () => (editor.action ? editor.recall() : remote.run("/undo")),
  });
  const phone = h(IconButton, { label: "Use a phone", icon: "phone", onClick: offerLink });
  const clear = () => remote.run("/clear").then(() => editor.recall());
  return h(
    "div",
    { class: "actions wrap" },
    edit,
    undo,
    h("span", { class: "grow" }),
    share("CGP", showCgp),
    share("Picture", showPicture),
    h(BagButton, { game: status }),
    hostToken() && h("span", { class: "wide-only" }, phone),
    h(IconButton, { label: "Help", icon: "help", onClick: () => showHelp(status) }),
    isEditing &&
      h(
        "div",
        { class: "actions-editing notice row" },
        h("span", { class: "grow" }, EDITING),
        h(Button, { label: "Clear all", onClick: clear }),
      ),
  );
}

function offerLink() {
  return showPhoneLink({
    grants: "use an analysis board of their own",
    fetch: (params) => api("POST /api/boards-link", { params }),
    revoke: () => api("DELETE /api/boards-link"),
  });
}
