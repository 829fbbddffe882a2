# `npm run proto:generate` fetches buf and its plugin when it runs, since they weigh 130 MB.
version: v2
clean: true
inputs:
  - directory: proto
plugins:
  - local: protoc-gen-es
    out: cli/bridge/grpc/generated
    opt: [target=ts, import_extension=ts, erasable_syntax=true]
