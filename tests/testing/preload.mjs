// Loaded into a server under test before its own code. It can move the server's calendar on, and send all the server's
// outgoing requests to a stand-in on loopback.
const { TEST_DAYS_LATER, TEST_OUTSIDE } = process.env;

if (TEST_DAYS_LATER) {
  const { now } = Date;
  const later = () => now() + Number(TEST_DAYS_LATER) * 86_400_000;
  Date.now = later;
  globalThis.Date = new Proxy(Date, { construct: (Real, args) => new Real(...(args.length > 0 ? args : [later()])) });
}

if (TEST_OUTSIDE) {
  const realFetch = fetch;
  globalThis.fetch = (url, init) => realFetch(TEST_OUTSIDE + encodeURIComponent(url), init);
}
