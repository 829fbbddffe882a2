import { createRegistry, type DescFile, type MessageInitShape, toBinary } from "@bufbuild/protobuf";
import { FileDescriptorProtoSchema } from "@bufbuild/protobuf/wkt";
import { Code, type ConnectRouter } from "@connectrpc/connect";
import { file_health } from "./generated/health_pb.ts";
import { file_porch } from "./generated/porch_pb.ts";
import {
  file_reflection,
  ServerReflection,
  type ServerReflectionRequest,
  type ServerReflectionResponseSchema,
} from "./generated/reflection_pb.ts";

type Answer = MessageInitShape<typeof ServerReflectionResponseSchema>["messageResponse"];

const withImports = (file: DescFile): DescFile[] => [file, ...file.dependencies.flatMap(withImports)];

const FILES = [file_porch, file_health, file_reflection].flatMap(withImports);
const SYMBOLS = createRegistry(...FILES);

/** Server reflection, so that a client needs no `.proto`. */
export function addReflection(router: ConnectRouter): void {
  router.service(ServerReflection, {
    async *serverReflectionInfo(requests) {
      for await (const request of requests) {
        yield { validHost: request.host, originalRequest: request, messageResponse: answer(request) };
      }
    },
  });
}

function answer({ messageRequest: asked }: ServerReflectionRequest): Answer {
  switch (asked.case) {
    case "listServices": {
      const service = FILES.flatMap((file) => file.services).map(({ typeName }) => ({ name: typeName }));
      return { case: "listServicesResponse", value: { service } };
    }
    case "fileByFilename":
      return describe(FILES.find((file) => file.proto.name === asked.value));
    case "fileContainingSymbol":
      // A method or a field is found by what holds it.
      return describe((SYMBOLS.get(asked.value) ?? SYMBOLS.get(asked.value.replace(/\.\w+$/, "")))?.file);
    case "allExtensionNumbersOfType":
      return { case: "allExtensionNumbersResponse", value: { baseTypeName: asked.value } };
    default:
      return describe(undefined);
  }
}

function describe(file: DescFile | undefined): Answer {
  if (!file) return { case: "errorResponse", value: { errorCode: Code.NotFound, errorMessage: "Not found." } };
  const fileDescriptorProto = withImports(file).map(({ proto }) => toBinary(FileDescriptorProtoSchema, proto));
  return { case: "fileDescriptorResponse", value: { fileDescriptorProto } };
}
