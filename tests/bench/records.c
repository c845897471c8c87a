/* SPDX-License-Identifier: MIT */
/* Reading a record file with every move checked. Usage: records FILE */
#include "proc.h"

#include <amazons/amazons.h>

#include <stdio.h>
#include <stdlib.h>
#include <time.h>

/* The peak that getrusage() gives would be that of the program that started this one. */
static double peak_bytes(void)
{
    return proc_bytes("/proc/self/status", "VmHWM:");
}

int main(int argc, char **argv)
{
    amz_error error;
    amz_reader *reader = amz_reader_new_path(argc == 2 ? argv[1] : NULL, &error);
    amz_status status = reader ? AMZ_OK : error.status;
    double games = 0, start = (double)clock();
    for (amz_record *record; status == AMZ_OK; amz_record_free(record)) {
        status = amz_reader_next(reader, &record, &error);
        games += status == AMZ_OK;
    }
    amz_reader_free(reader);
    if (status != AMZ_END) {
        fprintf(stderr, "records: %s\n", error.message);
        return EXIT_FAILURE;
    }
    printf("games\t%.0f\nseconds\t%g\nbytes\t%g\n", games,
           ((double)clock() - start) / CLOCKS_PER_SEC, peak_bytes());
    return EXIT_SUCCESS;
}
