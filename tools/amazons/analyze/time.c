/* SPDX-License-Identifier: MIT */
#include "analyze/time.h"

#include "platform.h"

time_budget start_time_budget(amz_limits *limits, double seconds)
{
    return (time_budget){limits, seconds > 0 ? seconds_now() + seconds : 0};
}

amz_limits *take_time_share(const time_budget *budget, double part)
{
    const double shortest = 0.001; /* as 0 would mean no limit */
    if (budget->deadline != 0) {
        double share = part * (budget->deadline - seconds_now());
        amz_limits_set_seconds(budget->limits, share > shortest ? share : shortest);
    }
    return budget->limits;
}
