/** Out of date whenever a device is paired or revoked, connects or leaves. */
export const DEVICES_TOPIC = 'devices';
