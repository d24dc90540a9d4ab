# Two processes behind a TLS proxy. Put DOMAIN and POSTGRES_PASSWORD in .env: see docs/hosting.md.
name: cardsite

x-site: &site
  build: .
  restart: unless-stopped
  env_file: .env
  environment:
    ALLOWED_HOSTS: ${DOMAIN:?set DOMAIN in .env}
    DATABASE_URL: postgres://cardsite:${POSTGRES_PASSWORD:?set POSTGRES_PASSWORD in .env}@postgres/cardsite
    REDIS_URL: redis://redis:6379/0
    HTTPS: "true"
    TRUSTED_PROXIES: 172.28.0.2,fd5e:ca4d:51e0::2
  # Sharing the data folder, the processes share the secret key that the first of them makes.
  volumes: [data:/data]
  depends_on:
    postgres: { condition: service_healthy }
    redis: { condition: service_started }

services:
  site1: *site
  site2: *site

  proxy:
    image: caddy:2
    restart: unless-stopped
    environment:
      DOMAIN: ${DOMAIN}
      UPSTREAMS: site1:8000 site2:8000
    ports: ["80:80", "443:443"]
    volumes:
      - ./deploy/Caddyfile:/etc/caddy/Caddyfile:ro
      - certificates:/data
    networks:
      default: { ipv4_address: 172.28.0.2, ipv6_address: "fd5e:ca4d:51e0::2" }

  postgres:
    image: postgres:17
    restart: unless-stopped
    environment:
      POSTGRES_USER: cardsite
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD}
    volumes: [database:/var/lib/postgresql/data]
    healthcheck:
      test: [CMD, pg_isready, --host=127.0.0.1, --username=cardsite]
      interval: 2s
      retries: 30

  redis:
    image: redis:7
    restart: unless-stopped
    # It holds nothing worth keeping.
    command: [redis-server, --save, ""]

networks:
  default:
    # Without it Docker relays IPv6 visitors from one address, and they share every rate limit.
    enable_ipv6: true
    ipam:
      # The proxy's own address lies outside the range that the others are given.
      config:
        - { subnet: 172.28.0.0/24, ip_range: 172.28.0.128/25, gateway: 172.28.0.1 }
        - subnet: "fd5e:ca4d:51e0::/64"
          ip_range: "fd5e:ca4d:51e0::100/120"
          gateway: "fd5e:ca4d:51e0::1"

volumes:
  certificates:
  data:
  database:
