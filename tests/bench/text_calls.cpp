// SPDX-License-Identifier: MIT
// FEN, SAN and UCI text from C, in and out. With WITH_PEER, Disservin's chess-library is checked
// and timed in turn with ours. Usage: text_calls [PGN]
#include "bench.h"
#ifdef WITH_PEER
#include <chess.hpp>
#endif

#include <algorithm>
#include <functional>
#include <string>
#include <vector>

namespace
{

constexpr size_t POSITIONS = 4000;

struct Turn {
    amz_game *game;
    amz_move move;
    std::string fen, san, uci;
};

// A call for each turn, each of which must return true.
using Pass = std::function<bool()>;

template <typename Call> Pass over_turns(Call call)
{
    return [call] {
        bool right = true;
        for (size_t i = 0; i < POSITIONS; i++)
            right &= call(i);
        return right;
    };
}

// Prints the best nanoseconds a call of each pass. They take turns, so that a busy machine is fair.
void measure_in_turn(const char *name, const std::vector<Pass> &passes)
{
    std::vector<double> best(passes.size(), 1e9);
    for (int round = 0; round < 40; round++)
        for (size_t i = 0; i < passes.size(); i++) {
            double start = seconds_on(CLOCK_THREAD_CPUTIME_ID);
            require(passes[i](), name);
            best[i] = std::min(best[i], seconds_on(CLOCK_THREAD_CPUTIME_ID) - start);
        }
    printf("  %-50s%10.1f ns", name, 1e9 * best[0] / POSITIONS);
    for (size_t i = 1; i < best.size(); i++)
        printf("%s%.2f x %s", i == 1 ? "          " : ", ", best[i] / best[0],
               i == 1 ? "chess-library" : "it with isLegal()");
    printf("\n");
}

// The turns of a file's games, and after those, or without a file, of random ones.
std::vector<Turn> sample_turns(const char *variant, const char *path)
{
    std::vector<Turn> turns;
    amz_reader *reader = amz_reader_new_path(path, nullptr);
    for (uint64_t seed = 1; turns.size() < POSITIONS;) {
        amz_record *record;
        amz_reader_next(reader, &record, nullptr);
        amz_game *game = record ? amz_record_game(record, AMZ_NODE_ROOT)
                                : amz_game_new(variant, nullptr, nullptr);
        amz_move moves[120];
        size_t count = record ? amz_record_moves(record, amz_record_end(record), moves, 120) : 120;
        for (size_t ply = 0; ply < std::min<size_t>(count, 120) && amz_game_count_moves(game) > 0;
             ply++) {
            amz_move move = record ? moves[ply] : amz_game_random_move(game, &seed);
            char fen[AMZ_FEN_SIZE], san[AMZ_MOVE_TEXT_SIZE], uci[AMZ_MOVE_TEXT_SIZE];
            amz_game_fen(game, fen, sizeof fen);
            amz_move_format(game, move, AMZ_NOTATION_SAN, san, sizeof san);
            amz_move_format(game, move, AMZ_NOTATION_UCI, uci, sizeof uci);
            turns.push_back({amz_game_new(variant, fen, nullptr), move, fen, san, uci});
            amz_game_apply(game, move, nullptr);
        }
        amz_game_free(game);
        amz_record_free(record);
    }
    amz_reader_free(reader);
    return turns;
}

void measure_calls(const char *title, const char *variant, const char *path)
{
    const std::vector<Turn> turns = sample_turns(variant, path);
    amz_game *game = amz_game_new(variant, nullptr, nullptr);
    char text[AMZ_FEN_SIZE];
    auto parse = [&](std::string Turn::*written) {
        return over_turns([&, written](size_t i) {
            return amz_move_parse(turns[i].game, (turns[i].*written).c_str(), nullptr) ==
                   turns[i].move;
        });
    };
    auto format = [&](amz_notation notation, std::string Turn::*written) {
        return over_turns([&, notation, written](size_t i) {
            return amz_move_format(turns[i].game, turns[i].move, notation, text, sizeof text) ==
                   (turns[i].*written).size();
        });
    };
    std::vector<Pass> rows[] = {
        {over_turns([&](size_t i) {
            return amz_game_set_fen(game, turns[i].fen.c_str(), nullptr) == AMZ_OK;
        })},
        {over_turns([&](size_t i) {
            return amz_game_fen(turns[i].game, text, sizeof text) == turns[i].fen.size();
        })},
        {parse(&Turn::san)},
        {format(AMZ_NOTATION_SAN, &Turn::san)},
        {parse(&Turn::uci)},
        {format(AMZ_NOTATION_UCI, &Turn::uci)}};
#ifdef WITH_PEER
    using chess::uci;
    std::vector<chess::Board> boards;
    std::vector<chess::Move> moves;
    chess::Board board;
    if (std::string(variant) == "chess") {
        for (const Turn &turn : turns) {
            const chess::Board &now = boards.emplace_back(turn.fen);
            chess::Move move = moves.emplace_back(uci::uciToMove(now, turn.uci));
            require(now.getFen() == turn.fen && uci::moveToSan(now, move) == turn.san &&
                        uci::moveToUci(move) == turn.uci,
                    ("the peer's " + turn.san + " in " + turn.fen).c_str());
        }
        auto read_uci = [&](size_t i) {
            return uci::uciToMove(boards[i], turns[i].uci) == moves[i];
        };
        auto write_uci = [&](size_t i) {
            return *turns[i].uci.data() == *uci::moveToUci(moves[i]).data();
        };
        auto checked = [&](auto call) {
            return over_turns(
                [&, call](size_t i) { return call(i) && boards[i].isLegal(moves[i]); });
        };
        rows[0].push_back(over_turns([&](size_t i) { return board.setFen(turns[i].fen); }));
        rows[1].push_back(
            over_turns([&](size_t i) { return boards[i].getFen().size() == turns[i].fen.size(); }));
        rows[2].push_back(over_turns(
            [&](size_t i) { return uci::parseSan(boards[i], turns[i].san) == moves[i]; }));
        rows[3].push_back(over_turns([&](size_t i) {
            return uci::moveToSan(boards[i], moves[i]).size() == turns[i].san.size();
        }));
        // Unlike ours, its UCI calls take any move on trust, so they are also timed with a check.
        rows[4].insert(rows[4].end(), {over_turns(read_uci), checked(read_uci)});
        rows[5].insert(rows[5].end(), {over_turns(write_uci), checked(write_uci)});
    }
#endif
    const char *const names[] = {"FEN in", "FEN out", "SAN in", "SAN out", "UCI in", "UCI out"};
    printf("\n%s\n", title);
    for (size_t i = 0; i < std::size(names); i++)
        measure_in_turn(names[i], rows[i]);
    amz_game_free(game);
    for (const Turn &turn : turns)
        amz_game_free(turn.game);
}

} // namespace

int main(int argc, char **argv)
{
    if (argc > 1)
        measure_calls("chess, the file's games", "chess", argv[1]);
    measure_calls("chess, random games", "chess", nullptr);
    measure_calls("Amazons", "amazons", nullptr);
}
