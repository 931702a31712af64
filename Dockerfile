# Any image with Go 1.26 or later on its PATH can be the builder.
ARG BUILDER=golang:1.26
# Any image with Node.js 20 or later, and npm, can build the Owlbear Rodeo extension.
ARG BUNDLER=node:22-slim

FROM ${BUNDLER} AS extension
WORKDIR /src/api/owlbear
COPY api/owlbear/package.json api/owlbear/package-lock.json ./
RUN npm ci --omit=dev --ignore-scripts
COPY api/web ../web
COPY api/owlbear .
RUN npm run build

FROM ${BUILDER} AS build
WORKDIR /src
COPY go.mod go.sum ./
RUN go mod download
COPY . .
COPY --from=extension /src/api/owlbear/dist api/owlbear/dist
ARG VERSION=devel
RUN CGO_ENABLED=0 go build -trimpath -ldflags "-s -w -X main.version=${VERSION}" -o /referee ./cmd/referee

FROM scratch
COPY --from=build /referee /referee
USER 65532:65532
ENV REFEREE_ADDR=:8080
EXPOSE 8080
HEALTHCHECK --interval=30s --timeout=5s --start-period=5s CMD ["/referee", "--health-check"]
ENTRYPOINT ["/referee"]
