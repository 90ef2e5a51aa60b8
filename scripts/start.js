// npm runs a script in the package's folder. Belay is to open on the one that `npm start` was called from.
process.chdir(process.env.INIT_CWD ?? '.');
await import('../host/bin/belay.js');
