import type { Hono } from 'hono';
import type { Route } from '../../platform/http/answer';
import { anyOrigin } from '../../platform/http/cors';
import { ReadyBody } from '../../platform/http/ready-body';
import { openApiDocument } from './document';

const HEADERS = { 'content-type': 'application/json; charset=utf-8', 'cache-control': 'no-cache' };

export function mountOpenApi(app: Hono, routes: Route[]): void {
  let body: ReadyBody | undefined;
  app.get('/api/openapi.json', anyOrigin, (http) => {
    body ??= new ReadyBody(JSON.stringify(openApiDocument(routes.map(({ call }) => call))));
    return body.respond(http.req.raw, HEADERS);
  });
}
