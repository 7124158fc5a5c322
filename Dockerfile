# Quadrille's server. docs/hosting.md says how to run it, and how it is tested.

FROM node:22-bookworm-slim AS build
WORKDIR /opt/quadrille
COPY . .
# This first installs the packages of the lock file.
RUN npm run build

FROM node:22-bookworm-slim AS packages
WORKDIR /opt/quadrille
COPY package.json package-lock.json ./
# The project's own script would start a build, and no package needs one.
RUN npm ci --omit=dev --ignore-scripts --no-audit --no-fund

FROM node:22-bookworm-slim
WORKDIR /opt/quadrille
COPY --from=packages /opt/quadrille/node_modules node_modules
COPY --from=build /opt/quadrille/dist/node dist/node
COPY --from=build /opt/quadrille/dist/site dist/site
COPY package.json LICENSE CREDITS.md ./
# A new volume takes the owner and the mode of the folder that it covers.
RUN chmod +x dist/node/quadrille.js \
  && ln -s /opt/quadrille/dist/node/quadrille.js /usr/local/bin/quadrille \
  && mkdir -m 700 /var/lib/quadrille \
  && chown node:node /var/lib/quadrille
ENV NODE_ENV=production QUADRILLE_HOST=0.0.0.0 QUADRILLE_PORT=4444 QUADRILLE_DATA=/var/lib/quadrille
USER node
VOLUME /var/lib/quadrille
EXPOSE 4444
# The image has no curl.
HEALTHCHECK --interval=30s --timeout=10s --start-period=60s \
  CMD ["node", "-e", "fetch(`http://127.0.0.1:${process.env.QUADRILLE_PORT}/healthz`).then(({ ok }) => process.exit(ok ? 0 : 1))"]
# No shell and no npm stands between Docker and the server, so SIGTERM reaches it.
CMD ["quadrille", "serve"]
