// SPDX-License-Identifier: MIT
import { type Color, Game } from "amazons";
import { Dialog, svgUrl } from "../controls";
import { shownVariant } from "../state/setup";
import { SIDES, variantName } from "../words";

function AmazonsRules() {
  const game = new Game("amazons-6x6");
  const turn = game.move("b1-b4/e4");
  return (
    <section>
      <h3>The Game of the Amazons</h3>
      <img
        src={svgUrl(game.svg({ arrows: [turn], coordinates: false }))}
        alt="An amazon has moved up three squares, and shot an arrow to her right."
      />
      <p>White begins. A turn has two parts, and you must do both.</p>
      <ol>
        <li>
          <b>Move</b> one of your amazons like a chess queen: any distance in a straight line,
          diagonals too.
        </li>
        <li>
          <b>Shoot</b> an arrow from where she lands, in the same way. It blocks its square for
          good.
        </li>
      </ol>
      <p>
        Nothing jumps, and nothing is captured. <b>The player who cannot move loses</b>, so wall off
        more room than your opponent has.
      </p>
    </section>
  );
}

function ChessRules() {
  return (
    <section>
      <h3>Chess</h3>
      <p>
        These are the usual rules, with castling, en passant and promotion.{" "}
        <b>Mate the King to win.</b>
      </p>
      <p>
        Stalemate, too few pieces to mate, a fifth repetition, and 75 moves with no capture or pawn
        move are draws. A draw can be claimed at the third repetition, or after 50 such moves.
      </p>
    </section>
  );
}

/** `sides` are those that have an Amazon. */
function RoyalRules({ variant, sides }: { variant: string; sides: Color[] }) {
  const game = new Game("royal-amazon-chess", "7k/8/8/8/8/3A4/8/K7 w - - 0 1");
  const marks = Object.fromEntries(game.destinations("d3").map((square) => [square, "#15781b70"]));
  return (
    <section>
      <h3>{variantName(variant)}</h3>
      <img
        src={svgUrl(game.svg({ marks, coordinates: false }))}
        alt="The squares that a Royal Amazon can move to."
      />
      <p>
        It is chess, with a Royal Amazon in the place of{" "}
        {sides.length > 1
          ? "each Queen."
          : `${SIDES[sides[0]]}'s Queen. The other Queen is an ordinary one, and may be captured.`}
      </p>
      <ul>
        <li>
          She moves as a <b>queen or a knight</b>.
        </li>
        <li>
          She is royal like the King: no move may leave her attacked, though she may pass over
          attacked squares.
        </li>
        <li>A pawn cannot promote to an Amazon.</li>
      </ul>
      <p>
        <b>Mate either the King or the Amazon to win.</b> Peter Aronson invented Royal Amazon Chess.
      </p>
    </section>
  );
}

function VariantRules({ variant }: { variant: string }) {
  const start = new Game(variant);
  if (start.rules() === "amazons") return <AmazonsRules />;
  const sides = start
    .board()
    .flat()
    .flatMap((piece) => (piece?.type === "a" ? piece.color : []));
  return sides.length > 0 ? <RoyalRules variant={variant} sides={sides} /> : <ChessRules />;
}

function Controls() {
  return (
    <section>
      <h3>Using the board</h3>
      <ul>
        <li>
          Click or drag a piece, or type the move. Before the arrow, click the amazon again to put
          her back.
        </li>
        <li>
          <kbd>←</kbd> and <kbd>→</kbd> step through the game, <kbd>↑</kbd> and <kbd>↓</kbd> change
          variation, <kbd>Home</kbd> and <kbd>End</kbd> go to its ends, and <kbd>F</kbd> flips the
          board.
        </li>
        <li>
          <kbd>Ctrl</kbd>+<kbd>Z</kbd> undoes any edit, and <kbd>Ctrl</kbd>+<kbd>Y</kbd> redoes it.
        </li>
        <li>
          After <kbd>Tab</kbd> to the board, the arrow keys go from square to square, and{" "}
          <kbd>Enter</kbd> chooses one.
        </li>
      </ul>
    </section>
  );
}

export function Rules() {
  return (
    <Dialog title="Rules">
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: so that keys can scroll it */}
      <div class="rules" tabIndex={0}>
        <VariantRules variant={shownVariant.value} />
        <Controls />
      </div>
    </Dialog>
  );
}
