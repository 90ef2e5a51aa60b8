import 'reflect-metadata';
import { parentPort, workerData } from 'node:worker_threads';
import { HistoryJobs } from '../history/jobs';
import { Home, Installation } from '../home';
import { Kernel } from '../kernel';
import { silentLog } from '../log';
import { serveJobs, type WorkerPlace } from '../scanning';
import { connectTo, DATABASE } from '../store';
import { UsageJobs } from '../usage/jobs';
import { composeKernel } from './compose-kernel';

/** The composition root of the scanning worker: the host's plugins, a connection of its own, and each feature's jobs. */

const place = workerData as WorkerPlace;
const home = new Home(place.home);
const container = composeKernel(home, new Installation(place.installation), silentLog());
container.register(DATABASE, { useValue: connectTo(home.database) });
await container.resolve(Kernel).refresh();

const runners = [...container.resolve(UsageJobs).runners, ...container.resolve(HistoryJobs).runners];
if (parentPort) serveJobs(parentPort, runners);
