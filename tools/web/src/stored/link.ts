// SPDX-License-Identifier: MIT
// A link holds a game after its "#", which no server sees: "v1=", and then a snapshot as JSON,
// compressed by zlib and written in base64url.
import { openGame } from "../state/games";
import { complain, dialog } from "../state/messages";
import { sentence } from "../words";
import { readSnapshot, takeSnapshot } from "./snapshot";

const VERSION = 1;
const MOST_MIB = 4;
const TOO_LARGE = `a link holds at most ${MOST_MIB} MiB`;

async function transform(bytes: Uint8Array<ArrayBuffer>, stream: CompressionStream) {
  let size = 0;
  const limit = new TransformStream<Uint8Array, Uint8Array>({
    transform(chunk, output) {
      size += chunk.length;
      if (size > MOST_MIB * 2 ** 20) output.terminate();
      else output.enqueue(chunk);
    },
  });
  const piped = new Blob([bytes]).stream().pipeThrough(stream).pipeThrough(limit);
  const output = await new Response(piped).arrayBuffer();
  if (size > MOST_MIB * 2 ** 20) throw new RangeError(TOO_LARGE);
  return new Uint8Array(output);
}

export async function makeLink(): Promise<string> {
  const { record, path, bottom, findings } = takeSnapshot();
  const json = new TextEncoder().encode(JSON.stringify({ record, path, bottom, findings }));
  if (json.length > MOST_MIB * 2 ** 20) throw new RangeError(TOO_LARGE);
  const packed = await transform(json, new CompressionStream("deflate"));
  const base64 = btoa(Array.from(packed, (byte) => String.fromCharCode(byte)).join(""));
  const text = base64.replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "");
  return new URL(`#v${VERSION}=${text}`, location.href).href;
}

async function unpack(fragment: string): Promise<unknown> {
  // Mail and chat programs may leave a sentence's punctuation at the end.
  const [, version, text] = fragment.match(/^#v(\d+)(?:=|%3D)([\w-]*)/i) ?? [];
  if (!version) throw new Error("this page did not make it");
  if (Number(version) !== VERSION)
    throw new Error(`it is of version ${version}, and this page reads version ${VERSION}`);
  try {
    const binary = atob(text.replaceAll("-", "+").replaceAll("_", "/"));
    const bytes = Uint8Array.from(binary, (char) => char.charCodeAt(0));
    const json = await transform(bytes, new DecompressionStream("deflate"));
    return JSON.parse(new TextDecoder().decode(json));
  } catch (error) {
    throw error instanceof RangeError ? error : new Error("it is damaged, or was not copied whole");
  }
}

/** Takes the link's part from "#" on. */
export async function openLink(fragment: string): Promise<void> {
  try {
    const linked = readSnapshot(await unpack(fragment));
    openGame({ ...linked, mode: "study", opponent: null, draft: null, isImported: true });
  } catch (error) {
    dialog.value = null;
    complain(`The link could not be opened. ${sentence(error)}`);
  }
}

/** The part from "#" on of the first link in a text, whatever stands around it. */
export function findLink(text: string): string | undefined {
  return text.match(/#v\d+(=|%3D)[\w-]*/i)?.[0];
}

async function followLink(): Promise<void> {
  const fragment = location.hash;
  if (!fragment) return;
  // Otherwise a reload would open the link again, in the place of what has been done since.
  history.replaceState(null, "", location.pathname + location.search);
  await openLink(fragment);
}

export async function watchForLinks(): Promise<void> {
  addEventListener("hashchange", followLink);
  await followLink();
}
