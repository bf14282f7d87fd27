// @ts-check
// Where a series' pages are.

/**
 * @param {{id: string}} series
 * @param {string} [page] A date, or the name of a tab.
 */
export const seriesHash = (series, page) => `#/series/${series.id}${page ? `/${page}` : ""}`;

/** @param {{series_id: string, series_date: string}} attempt */
export const challengeHashOf = (attempt) => seriesHash({ id: attempt.series_id }, attempt.series_date);

/** @param {{id: string, invite: string | null}} series Only its host is told the code. */
export function invitationHash(series) {
  return series.invite ? `${seriesHash(series)}?invite=${series.invite}` : seriesHash(series, "join");
}

/** @type {(series: {id: string}, period: string) => string} */
export const tableHash = (series, period) => `${seriesHash(series, "standings")}?period=${period}`;

/** @type {(series: {id: string}, playerId: string, period: string) => string} */
export const playerHash = (series, playerId, period) => `${seriesHash(series, `player/${playerId}`)}?period=${period}`;
