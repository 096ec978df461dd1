# From the repository's root: docker build -f ops/deploy/Dockerfile -t frontdesk .
FROM python:3.11-slim AS build
RUN python -m venv /opt/frontdesk
WORKDIR /source
COPY . .
RUN /opt/frontdesk/bin/pip install --no-cache-dir --constraint constraints.txt .

FROM python:3.11-slim
# /cache is open to all, so that the container can run as whoever owns a mounted desk.
RUN useradd --uid 10001 --no-create-home --home-dir /cache frontdesk \
    && install -d -o frontdesk -g frontdesk /desk \
    && install -d -m 1777 /cache
COPY --from=build /opt/frontdesk /opt/frontdesk
ENV PATH=/opt/frontdesk/bin:$PATH \
    HOME=/cache \
    FRONTDESK_LOG_FORMAT=json
USER 10001
WORKDIR /desk
VOLUME ["/desk", "/cache"]
EXPOSE 8080
# The first start fetches the encoder and builds the indexes.
HEALTHCHECK --interval=15s --timeout=8s --start-period=5m \
    CMD ["python", "-I", "-c", "import http.client as h; c = h.HTTPConnection('127.0.0.1', 8080, timeout=5); c.request('GET', '/readyz'); raise SystemExit(c.getresponse().status != 200)"]
ENTRYPOINT ["frontdesk"]
CMD ["serve", "--host", "0.0.0.0", "--port", "8080"]
