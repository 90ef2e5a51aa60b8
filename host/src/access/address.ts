import { singleton } from 'tsyringe';

/** Where this host listens. It is set before any request is served or any session starts. */
@singleton()
export class Address {
  port = 0;

  get url(): string {
    return `http://127.0.0.1:${this.port}`;
  }
}
