const realNow = Date.now;

/** Sets the server's clock, which then runs on. */
export async function PUT(request: Request): Promise<Response> {
  const offset = Date.parse(await request.text()) - realNow();
  Date.now = () => realNow() + offset;
  return new Response();
}
