# Build from the root of the checkout: docker build -f deploy/Dockerfile .
FROM node:22-bookworm-slim AS build
WORKDIR /source
COPY . .
RUN sh deploy/build-app.sh /app

FROM node:22-bookworm-slim
COPY --from=build /app /app
RUN install -d -o node -g node /data
ENV HUEBOX_HOME=/data
USER node
VOLUME /data
EXPOSE 4837
HEALTHCHECK CMD ["node", "-e", "fetch('http://127.0.0.1:4837/healthz').then(({ ok }) => process.exit(ok ? 0 : 1))"]
ENTRYPOINT ["node", "/app/dist/huebox.cjs", "serve", "--host", "0.0.0.0"]
