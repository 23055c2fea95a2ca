/** Any site may call: there are no cookies, so a page can use only the tokens that it already holds. */
export const ANY_ORIGIN = { 'access-control-allow-origin': '*' };

/** Browsers cap the age: Chromium at two hours, Firefox at a day. */
export function preflight(request: Request): Response {
  return new Response(null, {
    status: 204,
    headers: {
      ...ANY_ORIGIN,
      'access-control-allow-methods': 'GET, POST',
      'access-control-allow-headers': request.headers.get('access-control-request-headers') ?? '',
      'access-control-max-age': '86400',
      vary: 'Access-Control-Request-Headers',
    },
  });
}
