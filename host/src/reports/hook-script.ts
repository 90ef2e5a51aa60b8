import path from 'node:path';
import { writePrivateFile } from '../base';
import type { Home } from '../home';

/**
 * A report is a file in the session's spool folder. That needs no token, network or deadline, costs the same with
 * the host up or down, and keeps reports in order with the agent's output. The name sorts reports of one instant.
 */
const HOOK_SCRIPT = `#!/bin/sh
# Usage: belay-hook [EVENT] < payload.json
# Reports to the Belay session that it runs in. It prints nothing and always succeeds.
exec >/dev/null 2>&1
name="$$.\${1:-}"
if [ -d "\${BELAY_SPOOL:-}" ]; then
  cat >"$BELAY_SPOOL/.$name" && mv "$BELAY_SPOOL/.$name" "$BELAY_SPOOL/$name.json"
else
  cat
fi
exit 0
`;

export function hookScriptPath(home: Home): string {
  return path.join(home.bin, 'belay-hook');
}

/** It lives in the home, so that an upgrade cannot pull it from under a running agent. */
export function installHookScript(home: Home): void {
  writePrivateFile(hookScriptPath(home), HOOK_SCRIPT, { executable: true });
}
