import { inject, singleton } from 'tsyringe';
import { Kernel } from '../kernel';
import { runner } from '../scanning';
import { Brancher } from './worker/brancher';
import { Indexer } from './worker/indexer';
import { Searcher } from './worker/searcher';
import { BRANCH, CATCH_UP, COMPLETE, DROP, READ, SEARCH } from './orders';

/** The history's part of the scanning worker. */
@singleton()
export class HistoryJobs {
  constructor(
    @inject(Indexer) private readonly indexer: Indexer,
    @inject(Searcher) private readonly searcher: Searcher,
    @inject(Brancher) private readonly brancher: Brancher,
    @inject(Kernel) private readonly kernel: Kernel,
  ) {}

  readonly runners = [
    runner(CATCH_UP, ({ accounts, scope }, scan) => this.indexer.catchUp(accounts, scope, scan)),
    runner(READ, (order, scan) => this.indexer.read(order, scan)),
    runner(SEARCH, (order) => this.searcher.search(order)),
    runner(DROP, (key) => this.indexer.drop(key)),
    runner(BRANCH, (order, scan) => this.brancher.branch(order, scan)),
    runner(COMPLETE, ({ account, prompt }) =>
      this.kernel.hooks.conversation.complete.get(account.provider)?.promise(prompt, account),
    ),
  ];
}
