// Part of the mod that runs inside Claude Code. It tells Belay the model, the context, the cost and the plan's quota.
import { tuning } from './orders.js';

/** Whatever goes wrong here costs a reading, and must never reach the turn or the screen. */
async function report($, told) {
  try {
    const hook = await $.env.get('BELAY_HOOK');
    if (!hook) return;
    const [id, model, { context, cost, rateLimits }] = await Promise.all([
      $.session.id(),
      $.session.model(),
      $.session.usage(),
    ]);
    const stdin = JSON.stringify({ session_id: id, model, context, cost, rateLimits, ...told, ...tuning() });
    await $.process.run([hook, 'Measure'], { stdin, timeoutMs: 3000 });
  } catch {
    // The ledger still has the cost.
  }
}

export function register(on) {
  on('session.measure', async ($, event, next) => {
    await report($, {});
    return next(event);
  });
  // 2.1.358 measures by itself after each turn, but not reliably at a start, a resume, a compaction or a failure.
  on('classic.SessionStart', async ($, event, next) => {
    const result = await next(event);
    await report($, { session_id: event.session_id, source: event.source });
    return result;
  });
  // Only here is the effort told.
  on('classic.Stop', async ($, event, next) => {
    await report($, { effort: event.effort?.level ?? null });
    return next(event);
  });
  on('classic.StopFailure', async ($, event, next) => {
    await report($, {});
    return next(event);
  });
}
