import { BelayError, MAX_REQUEST_BYTES, messageOf } from '@belay/sdk';
import express, { type ErrorRequestHandler, type Express, type Request, type RequestHandler } from 'express';
import { inject, singleton } from 'tsyringe';
import { Installation } from '../home';
import { Dispatcher, tokenRequired, type Caller } from '../operations';
import { MAX_REPORT_BYTES, parseReport } from '../reports';
import { reportingSession, Supervisor } from '../sessions';
import { Gate } from './gate';
import { describeHttpError, sendError } from './http-errors';

const SECURITY_HEADERS = {
  // xterm writes its own style elements, and a PDF is shown in a frame.
  'Content-Security-Policy':
    "default-src 'self'; style-src 'self' 'unsafe-inline'; img-src 'self' data: blob:; frame-src blob:; base-uri 'none'; frame-ancestors 'none'",
  'X-Content-Type-Options': 'nosniff',
  'Referrer-Policy': 'no-referrer',
};

/** Whatever a body is labelled as, so that `curl -d` works with no header. */
const anyType = () => true;

/** The HTTP routes: operations, the hook route, and the window's files, which alone need no token. */
@singleton()
export class HttpApp {
  constructor(
    @inject(Dispatcher) private readonly dispatcher: Dispatcher,
    @inject(Gate) private readonly gate: Gate,
    @inject(Supervisor) private readonly supervisor: Supervisor,
    @inject(Installation) private readonly installation: Installation,
  ) {}

  create(): Express {
    // No answer to a POST is cached, so hashing it would only hold up the loop. The window's files keep their tags.
    const app = express().disable('x-powered-by').disable('etag');
    app.use((request, response, next) => {
      response.set(SECURITY_HEADERS);
      next(this.gate.refusalOf(request.headers));
    });
    // The caller is checked before a body is read.
    app.post('/api/:name', this.admitCall, express.json({ limit: MAX_REQUEST_BYTES, type: anyType }), this.call);
    app.post('/hook{/:event}', this.admitReport, express.text({ limit: MAX_REPORT_BYTES, type: anyType }), this.report);
    app.use(express.static(this.installation.ui));
    app.use((request) => {
      if (this.callerOf(request).kind === 'anonymous') throw tokenRequired();
      throw new BelayError(
        'not_found',
        `There is no ${request.method} ${request.path}. Operations are POST /api/<name>.`,
      );
    });
    app.use(this.refuse);
    return app;
  }

  private callerOf({ headers }: Pick<Request, 'headers'>): Caller {
    return this.gate.callerOf(headers, /^Bearer (.+)$/i.exec(headers.authorization ?? '')?.[1]);
  }

  private readonly admitCall: RequestHandler<{ name: string }> = (request, _, next) => {
    this.dispatcher.admit(request.params.name, this.callerOf(request));
    next();
  };

  private readonly call: RequestHandler<{ name: string }> = async (request, response) => {
    const gone = new AbortController();
    response.on('close', () => gone.abort());
    const context = { caller: this.callerOf(request), signal: gone.signal };
    const reply = await this.dispatcher.call(request.params.name, request.body, context);
    if ('error' in reply) sendError(response, reply.error);
    else response.json(reply.output);
  };

  private readonly admitReport: RequestHandler<{ event?: string }> = (request, _, next) => {
    next(this.callerOf(request).kind === 'anonymous' ? tokenRequired() : undefined);
  };

  private readonly report: RequestHandler<{ event?: string }, unknown, string | undefined> = async (
    request,
    response,
  ) => {
    const sessionId = reportingSession(this.callerOf(request));
    let report;
    try {
      report = parseReport(request.params.event, request.body ?? '');
    } catch (cause) {
      throw new BelayError('invalid_input', `The report was not taken: ${messageOf(cause)}. Send one JSON value.`, {
        cause,
      });
    }
    await this.supervisor.receive(sessionId, report);
    response.status(204).end();
  };

  private readonly refuse: ErrorRequestHandler = (error, _, response, next) => {
    if (response.headersSent) next(error);
    else sendError(response, describeHttpError(error));
  };
}
