// SPDX-License-Identifier: MIT
// The games of a file to choose among, and its faults by line.

import { Select, VARIANT_OPTIONS } from "../controls";
import {
  type Fault,
  type ListedGame,
  type Listing,
  openListed,
  readSource,
} from "../state/reading";
import { counted } from "../words";
import { type GameRow, GameRows, MOST_SHOWN } from "./game-rows";

const ENCODINGS = Object.entries({
  "Windows-1252": "Western European",
  "Windows-1250": "Central European",
  "Windows-1251": "Cyrillic",
  GBK: "Simplified Chinese",
  Big5: "Traditional Chinese",
  Shift_JIS: "Japanese",
  "EUC-KR": "Korean",
  "UTF-8": "Unicode",
  "UTF-16LE": "Unicode",
}).map(([name, script]) => [name, `${script} (${name})`] as const);

function Faults({ faults }: { faults: Fault[] }) {
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: so that keys can scroll it
    <ul class="faults" aria-label="Errors and warnings" tabIndex={0}>
      {faults.slice(0, MOST_SHOWN).map(({ kind, line, message }, index) => (
        <li key={index}>
          <b class={kind.toLowerCase()}>{line ? `${kind} on line ${line}` : kind}:</b> {message}
        </li>
      ))}
      {faults.length > MOST_SHOWN && <li>There are {faults.length - MOST_SHOWN} more.</li>}
    </ul>
  );
}

function rowOf(game: ListedGame): GameRow {
  return {
    key: game.number,
    players: `${game.number}. ${game.title.players}`,
    details: game.title.details,
    warning: game.isPartial ? "Up to its error" : undefined,
    open: () => openListed(game),
  };
}

/** The fields stay while the source is read again, and so keep the focus. */
export function Contents({ source, variant, encoding, games, faults, isFinished }: Listing) {
  const name = typeof source === "string" ? "The text" : source.name;
  const found = games.length > 0 ? counted(games.length, "game") : "nothing";
  const isInDoubt = variant !== undefined || games.some(({ record }) => record.isVariantGuessed());
  return (
    <div class="fields contents">
      <h3>
        <bdi>{name}</bdi>: {isFinished ? `${found} to open` : "reading…"}
      </h3>
      {isFinished && faults.length > 0 && <Faults faults={faults} />}
      {typeof source !== "string" && (
        <Select
          label="Encoding"
          value={encoding ?? ""}
          options={[["", "As declared, or UTF-8"], ...ENCODINGS]}
          onChange={(chosen) => readSource(source, { variant, encoding: chosen })}
        />
      )}
      {isInDoubt && (
        <Select
          label="Variant"
          value={variant ?? ""}
          options={[["", "As guessed from the moves"], ...VARIANT_OPTIONS]}
          onChange={(chosen) => readSource(source, { variant: chosen, encoding })}
        />
      )}
      {isFinished && games.length > 0 && <GameRows label="Games" rows={games.map(rowOf)} />}
    </div>
  );
}
