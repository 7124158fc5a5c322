/** A device's subscription to Web Push. */
export interface PushSubscriptionRow {
  /** The hash of the device's token. */
  device: string;
  /** The address at which the browser's push service takes messages for this device. */
  endpoint: string;
  /** The device's public key and secret, with which a message is encrypted. */
  p256dh: string;
  auth: string;
  language: string;
}

declare module "../db/schema.ts" {
  interface Tables {
    push_subscriptions: PushSubscriptionRow;
  }
}
