# A desk on PostgreSQL. docs/deploying.md says how to start it.
name: frontdesk

services:
  desk:
    build:
      context: ../..
      dockerfile: ops/deploy/Dockerfile
    user: ${DESK_OWNER:?Set DESK_OWNER to the uid:gid that owns the desk}
    environment:
      FRONTDESK_DATABASE_URL: postgresql://frontdesk:${POSTGRES_PASSWORD}@database/frontdesk
      FRONTDESK_LOG_FORMAT: json
    volumes:
      - ${DESK:?Set DESK to the full path of the desk}:/desk
      - cache:/cache
    ports:
      - 127.0.0.1:8080:8080 # for an HTTPS proxy on this machine
    depends_on:
      database:
        condition: service_healthy
    init: true
    restart: unless-stopped
    stop_grace_period: 40s # turns under way get `limits.turn_seconds` and 5 s more
    read_only: true
    tmpfs: [/tmp]
    cap_drop: [ALL]
    security_opt: ["no-new-privileges:true"]

  database:
    image: postgres:17
    environment:
      POSTGRES_USER: frontdesk
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD:?Set POSTGRES_PASSWORD to letters and digits}
    volumes:
      - database:/var/lib/postgresql/data
    healthcheck:
      # Over TCP, since the server that makes the database at first listens only on its socket.
      test: [CMD, pg_isready, --host=127.0.0.1, --username=frontdesk]
      interval: 5s
      retries: 12
    restart: unless-stopped

volumes:
  cache:
  database:
