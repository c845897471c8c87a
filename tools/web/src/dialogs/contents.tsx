// SPDX-License-Identifier: MIT
// The games of a file to choose among, and its faults by line.
import {
  type Fault,
  type ListedGame,
  type Listing,
  openListed,
  readSource,
} from "../state/reading";
import { counted } from "../words";
import { EncodingField } from "./encoding-field";
import { type GameRow, GameRows, MOST_SHOWN } from "./game-rows";
import { VariantField } from "./variant-field";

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
        <EncodingField
          encoding={encoding ?? ""}
          onChange={(chosen) => readSource(source, { variant, encoding: chosen })}
        />
      )}
      {isInDoubt && (
        <VariantField
          variant={variant ?? ""}
          none="As guessed from the moves"
          onChange={(chosen) => readSource(source, { variant: chosen, encoding })}
        />
      )}
      {isFinished && games.length > 0 && <GameRows label="Games" rows={games.map(rowOf)} />}
    </div>
  );
}
