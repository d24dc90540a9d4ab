FROM python:3.12-slim

WORKDIR /source
COPY requirements.txt .
RUN pip install --no-cache-dir -r requirements.txt
COPY . .
RUN pip install --no-cache-dir --no-deps . \
    && useradd --create-home cardsite \
    && install -d -o cardsite -m 700 /data

USER cardsite
WORKDIR /data
ENV CARDSITE_DATA=/data PYTHONUNBUFFERED=1
# Compiled into the image, so that the experts play from a new container's first second.
RUN python -c "from games.catalog import CATALOG; [entry.bots.expert for entry in CATALOG.values()]"

VOLUME /data
EXPOSE 8000
HEALTHCHECK --start-period=30s \
    CMD ["python", "-c", "from urllib.request import urlopen; urlopen('http://127.0.0.1:8000/readyz')"]
ENTRYPOINT ["cardsite"]
CMD ["serve", "--host", "0.0.0.0"]
