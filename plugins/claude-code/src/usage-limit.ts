/** 2.1.358 reports a spent plan and a passing 429 alike, as `rate_limit`. Only its words tell them apart. */
export const tellsOfUsageLimit = (message = ''): boolean =>
  /^You['’](ve (hit|reached) your .*limit|re out of .*usage)|usage limit reached/i.test(message);
