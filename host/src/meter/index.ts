export { CostFollower } from './cost-follower';
