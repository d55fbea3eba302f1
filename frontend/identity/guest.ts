import type { Hex } from "viem";
import { generatePrivateKey, privateKeyToAddress } from "viem/accounts";
import { WhotError } from "../../client/errors/WhotError";
import { toast } from "../components/notices";
import { currentGuest, guests, playAsGuest, type Guest } from "./identity";

const EXPORT_PREFIX = "whot-guest-";
const EXPORT_VERSION = 1;

/** The guest's private key, made on first use. */
export function guestKey(): Hex {
  guests.refresh();
  return (currentGuest() ?? keep(generatePrivateKey())).key;
}

function keep(key: Hex): Guest {
  const guest = { address: privateKeyToAddress(key), key };
  guests.refresh();
  if (guests.obstacle() === "newer") {
    throw new WhotError("NewerFormat", "A newer version of Whot stored your guest key. Reload the page to use it.");
  }
  if (!guests.get().some(({ address }) => address === guest.address)) guests.set([...guests.get(), guest]);
  if (guests.obstacle() === "unavailable") {
    toast("This browser stores nothing, so a reload loses your seat. Export your guest key in Settings.", "error");
  }
  return guest;
}

/** A guest key as one line of text. The last four digits are the address's, so that a slip in copying shows. */
export function exportGuest({ key, address }: Guest): string {
  return `${EXPORT_PREFIX}${EXPORT_VERSION}-${key.slice(2)}-${address.slice(-4).toLowerCase()}`;
}

/** Plays as the guest in `text` from now on. The keys that were here stay. */
export function importGuest(text: string): Guest {
  const line = text.replace(/\s+/g, "").toLowerCase();
  const [, version, digits, check] =
    new RegExp(`${EXPORT_PREFIX}(\\d+)-(?:([0-9a-f]{64})-([0-9a-f]{4}))?`).exec(line) ?? [];
  if (Number(version) > EXPORT_VERSION) {
    throw new WhotError("NewerFormat", "That key comes from a newer version of Whot. Reload the page and try again.");
  }
  if (!version) throw new WhotError("InvalidKey", `That is not a guest key: one starts with “${EXPORT_PREFIX}”.`);
  if (!check || !addressOf(`0x${digits}`)?.toLowerCase().endsWith(check)) {
    throw new WhotError("InvalidKey", "Part of that key is missing or mistyped. Copy it again, whole.");
  }
  const guest = keep(`0x${digits}`);
  playAsGuest(guest.address);
  return guest;
}

/** Undefined for a number that is no private key. */
function addressOf(key: Hex): string | undefined {
  try {
    return privateKeyToAddress(key);
  } catch {
    return undefined;
  }
}
