/* SPDX-License-Identifier: MIT */
/* Reading what the player types, with editing and recall where libedit and a terminal allow. */
#include "platform.h"
#include "play/play.h"

#include <strings.h>

bool is_yes(const char *answer)
{
    return answer && (strcasecmp(answer, "y") == 0 || strcasecmp(answer, "yes") == 0);
}

/* `echo` is for a line that no terminal shows after the prompt. */
static const char *ask_plainly(const char *prompt, bool echo)
{
    fputs(prompt, stdout);
    fflush(stdout);
    if (is_terminal(stdin))
        clearerr(stdin); /* one can type on after Ctrl-D */
    const char *line = read_line();
    if (!line)
        putchar('\n');
    else if (echo)
        puts(line);
    return line;
}

#ifdef HAVE_LIBEDIT

#include <errno.h>
#include <histedit.h>
#include <locale.h>
#include <poll.h>
#include <signal.h>
#include <stdlib.h>
#include <string.h>
#include <termios.h>
#include <unistd.h>

enum {
    RECALLED_LINES = 500,
    SIGNAL_COUNT = 5
};

static const int signals[SIGNAL_COUNT] = {SIGINT, SIGQUIT, SIGTSTP, SIGTERM, SIGHUP};
static struct sigaction usual_actions[SIGNAL_COUNT];
static struct termios usual_modes;

static EditLine *editor;
static History *past_lines;
static const char *current_prompt;
static char *answer;

/* Lets a signal do what it always does, with the terminal as the shell expects it. libedit's own
 * handler would send the signal on to the whole process group. */
static void pass_signal_on(int number)
{
    int saved_errno = errno, index = 0;
    while (signals[index] != number)
        index++;
    struct termios editing_modes;
    struct sigaction ours;
    tcgetattr(STDIN_FILENO, &editing_modes);
    tcsetattr(STDIN_FILENO, TCSANOW, &usual_modes);
    sigaction(number, &usual_actions[index], &ours);
    raise(number);
    sigaction(number, &ours, NULL);
    tcsetattr(STDIN_FILENO, TCSANOW, &editing_modes);
    errno = saved_errno;
}

static void guard_terminal(void)
{
    struct sigaction action = {.sa_handler = pass_signal_on, .sa_flags = SA_RESTART | SA_NODEFER};
    sigemptyset(&action.sa_mask);
    tcgetattr(STDIN_FILENO, &usual_modes);
    for (int i = 0; i < SIGNAL_COUNT; i++)
        sigaction(signals[i], &action, &usual_actions[i]);
}

static void release_terminal(void)
{
    for (int i = 0; i < SIGNAL_COUNT; i++)
        sigaction(signals[i], &usual_actions[i], NULL);
}

static const char *give_prompt(EditLine *unused)
{
    (void)unused;
    return current_prompt;
}

/* In the C locale libedit drops all but ASCII, which would change the name of a file. */
static void choose_locale(void)
{
    const char *name = setlocale(LC_CTYPE, "");
    if (!name || strcmp(name, "C") == 0 || strcmp(name, "POSIX") == 0)
        setlocale(LC_CTYPE, "C.UTF-8");
}

static void close_editor(void)
{
    el_end(editor);
}

/* Leaves `editor` NULL where lines cannot be edited. */
static void open_editor(void)
{
    const char *terminal = getenv("TERM");
    bool dumb = !terminal || !*terminal || strcmp(terminal, "dumb") == 0;
    if (!is_terminal(stdin) || !is_terminal(stdout) || dumb)
        return;
    choose_locale();
    setvbuf(stdin, NULL, _IONBF, 0); /* libedit reads the descriptor, and would miss a buffer */
    past_lines = history_init();
    editor = past_lines ? el_init("amazons", stdin, stdout, stderr) : NULL;
    if (!editor)
        return;
    atexit(close_editor);
    HistEvent ignored;
    history(past_lines, &ignored, H_SETSIZE, RECALLED_LINES);
    history(past_lines, &ignored, H_SETUNIQUE, 1);
    el_set(editor, EL_HIST, history, past_lines);
    el_set(editor, EL_PROMPT, give_prompt);
    el_set(editor, EL_EDITOR, "emacs");
    el_set(editor, EL_BIND, "^W", "ed-delete-prev-word", NULL); /* as in a plain terminal */
    el_set(editor, EL_BIND, "\\e[3~", "ed-delete-next-char", NULL);
    el_set(editor, EL_SETTY, "-d", "-inlcr", NULL); /* pasted lines must keep their ends */
    el_source(editor, NULL);
}

static const char *ask_editor(const char *prompt)
{
    int length;
    current_prompt = prompt;
    fflush(stdout);
    guard_terminal();
    el_resize(editor);
    el_set(editor, EL_PREP_TERM, 1); /* before the prompt, so that no key is taken the old way */
    const char *line = el_gets(editor, &length);
    el_set(editor, EL_PREP_TERM, 0);
    release_terminal();
    free(answer);
    answer = line && length > 0 ? allocated(strdup(line)) : NULL;
    if (!answer)
        putchar('\n');
    return answer ? trimmed(answer) : NULL;
}

/* A Ctrl-D that was typed while the engine thought would be lost in the switch to editing. */
static bool is_typed_ahead(void)
{
    struct pollfd input = {.fd = STDIN_FILENO, .events = POLLIN};
    return poll(&input, 1, 0) > 0;
}

const char *ask(const char *prompt)
{
    if (!past_lines)
        open_editor();
    if (!editor)
        return ask_plainly(prompt, !is_terminal(stdin));
    const char *line = is_typed_ahead() ? ask_plainly(prompt, true) : ask_editor(prompt);
    HistEvent ignored;
    if (line && *line)
        history(past_lines, &ignored, H_ENTER, line);
    return line;
}

#else

const char *ask(const char *prompt)
{
    return ask_plainly(prompt, !is_terminal(stdin));
}

#endif
