// The role and the database that the hosting manual's recipes name, in the cluster tests' own PostgreSQL.

import { Client } from "pg";
import { onTestFinished } from "vitest";

const { QUADRILLE_TEST_DATABASE } = process.env;

async function asAdministrator(...statements) {
  const client = new Client(QUADRILLE_TEST_DATABASE);
  await client.connect();
  try {
    for (const statement of statements) await client.query(statement);
  } finally {
    await client.end();
  }
}

/** Creates both, for as long as the test lasts. The role has no special right, as on a real host. */
export async function manualDatabase() {
  await asAdministrator("create role quadrille login password 'PASSWORD'", "create database quadrille owner quadrille");
  const drops = ["quadrille", "quadrille_new", "quadrille_old"].map(
    (name) => `drop database if exists ${name} (force)`,
  );
  onTestFinished(() => asAdministrator(...drops, "drop role quadrille"));
  const { hostname, host, port } = new URL(QUADRILLE_TEST_DATABASE);
  return {
    url: `postgres://quadrille:PASSWORD@${host}/quadrille`,
    /** What to substitute in a recipe. */
    address: { "@127.0.0.1/": `@${host}/` },
    /** These lead PostgreSQL's own programs to it, where a host's would find their local socket. */
    variables: { PGHOST: hostname, PGPORT: port, PGUSER: "postgres" },
  };
}
