import { parsePsOutput } from './process-table';

it("reads macOS's ps, leaving out zombies and markers that only look alike", () => {
  const output = `
    1     0 Ss   Mon Dec 21 09:00:00 2026     /sbin/launchd
  501     1 S+   Fri Dec 25 04:50:01 2026     node my agent.js HOME=/Users/a BELAY_SESSION=ab12
  502   501 Z    Fri Dec 25 04:50:02 2026     <defunct>
  503     1 S    Fri Dec 25 04:50:03 2026     sleep 9 BELAY_SESSION=ab123`;
  expect(parsePsOutput(output, 'BELAY_SESSION=ab12')).toEqual([
    { pid: 1, parent: 0, started: 'Mon Dec 21 09:00:00 2026', marked: false },
    { pid: 501, parent: 1, started: 'Fri Dec 25 04:50:01 2026', marked: true },
    { pid: 503, parent: 1, started: 'Fri Dec 25 04:50:03 2026', marked: false },
  ]);
});
