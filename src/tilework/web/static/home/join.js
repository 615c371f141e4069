/** The first page of any device but the host's: it asks for the room code. */

import { join, joinedRoom, linkTokens } from "../net/api.js";
import { Button } from "../ui/button.js";
import { Field, Form, TextInput } from "../ui/form.js";
import { CentredPage } from "../ui/page.js";
import { useState } from "../vendor/hooks.js";
import { h } from "../vendor/preact.js";

export function Join() {
  const [code, setCode] = useState("");
  const { room } = joinedRoom();
  const onSubmit = async () => location.assign(`#/room/${await join({ code })}`);
  const input = h(TextInput, {
    value: code,
    onChange: setCode,
    required: true,
    maxLength: 4,
    autocapitalize: "characters",
  });
  const help = "Four letters, on the table’s screen. Or scan its QR code.";
  const screens = Object.keys(linkTokens());
  const sheet = screens.filter((screen) => screen.startsWith("score/")).at(-1);
  const command = h("code", null, "tilework serve");
  return h(
    CentredPage,
    null,
    room && h(Button, { label: "Back to your table", look: "primary big", href: `#/room/${room}` }),
    sheet && h(Button, { label: "Back to your scoresheet", look: "big", href: `#/${sheet}` }),
    screens.includes("analysis") &&
      h(Button, { label: "Analysis board", look: "big", href: "#/analysis" }),
    screens.includes("judge") && h(Button, { label: "Word judge", look: "big", href: "#/judge" }),
    h(
      Form,
      { class: "join card stack", onSubmit },
      h(Field, { label: "Room code", help }, input),
      h(Button, { label: "Join", look: room ? "big" : "primary big" }),
    ),
    !room && h("small", null, "Hosting? Open the whole address that ", command, " printed."),
  );
}
