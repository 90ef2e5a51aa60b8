export { Courier } from './courier';
export { DeliveryOperations } from './delivery-operations';
