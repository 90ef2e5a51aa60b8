export { Courier } from './courier';
export { DeliveryOperations } from './delivery-operations';
export { Deliveries, type Settlement } from './deliveries';
