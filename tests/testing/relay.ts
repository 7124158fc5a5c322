import { once } from "node:events";
import { connect, createServer } from "node:net";

/**
 * A port of loopback that passes each connection on to one of `sites()` in turn, like a load balancer. It keeps the
 * bytes of each connection, both ways.
 */
export async function startRelay(sites) {
  const connections = [];
  const relay = createServer((near) => {
    const urls = sites();
    const far = connect(new URL(urls[connections.length % urls.length]).port, "127.0.0.1");
    const connection = { near, asked: "", told: "" };
    connections.push(connection);
    near.setNoDelay().on("data", (bytes) => (connection.asked += bytes.toString("latin1")));
    far.setNoDelay().on("data", (bytes) => (connection.told += bytes.toString("latin1")));
    near.on("error", () => far.destroy()).pipe(far);
    far.on("error", () => near.destroy()).pipe(near);
  });
  await once(relay.listen(0, "127.0.0.1"), "listening");
  return {
    url: `http://127.0.0.1:${relay.address().port}/`,
    connections,
    close() {
      relay.close();
      for (const { near } of connections) near.destroy();
    },
  };
}
