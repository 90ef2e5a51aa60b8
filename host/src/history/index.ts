export { FORGOTTEN_TABLE } from './forgotten';
export { History } from './history';
export { HistoryOperations } from './history-operations';
export { holderOf, problemOf, titleOf } from './history-rows';
export { BRANCH, COMPLETE, type Reading, type ToldTurn, type TurnChoice } from './orders';
export { requestForTitle, titleInReply } from './title-text';
export { Transcripts } from './transcripts';
