/** The dialog that gives a phone one screen: a scoresheet, an analysis board or the word judge. */

import { Button } from "../ui/button.js";
import { ask } from "../ui/dialog.js";
import { Field } from "../ui/form.js";
import { toast } from "../ui/toast.js";
import { useState } from "../vendor/hooks.js";
import { h } from "../vendor/preact.js";
import { ScanToOpen } from "./invite.js";

/**
 * @typedef {object} PhoneLink
 * @property {string} grants what the link lets a phone do
 * @property {(params: {address?: string}) => Promise<LinkJson>} fetch
 * @property {() => Promise<unknown>} revoke
 */

/** @param {PhoneLink} link */
export async function showPhoneLink(link) {
  const first = await link.fetch({});
  await ask("Use a phone", (close) => h(LinkDetails, { ...link, first, close }));
}

/** @param {PhoneLink & {first: LinkJson, close: (value: null) => void}} props */
function LinkDetails({ grants, fetch, revoke, first, close }) {
  const [invite, setInvite] = useState(first);
  const onAddress = async (/** @type {string} */ address) => setInvite(await fetch({ address }));
  const onClick = async () => {
    await revoke();
    close(null);
    toast("Those links no longer work. The next one shown is new.");
  };
  const url = h("input", {
    readOnly: true,
    value: invite.url,
    onFocus: (event) => event.currentTarget.select(),
  });
  return [
    h(
      ScanToOpen,
      { invite, onAddress },
      h("p", null, `Whoever scans this can ${grants}, and nothing else.`),
    ),
    h(Field, { label: "Or send this link" }, url),
    h(Button, { label: "Shut out every phone", look: "quiet", onClick }),
  ];
}
