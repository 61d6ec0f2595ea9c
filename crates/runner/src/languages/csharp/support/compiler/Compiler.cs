using System;
using System.Buffers.Binary;
using System.Collections.Generic;
using System.IO;
using System.Linq;
using System.Runtime.Loader;
using System.Text;
using Microsoft.CodeAnalysis;
using Microsoft.CodeAnalysis.CSharp;
using Microsoft.CodeAnalysis.Emit;
using Microsoft.CodeAnalysis.Text;

namespace Pathgrade;

/// <summary>
/// Answers one request after another. warm.rs is the other end, and says what a request is. Whatever is
/// unusual ends the process, and is then left to csc.
/// </summary>
internal static class Server
{
    /// <summary>The argument is the folder of the SDK's compiler.</summary>
    private static void Main(string[] arguments)
    {
        AssemblyLoadContext.Default.Resolving += (context, name) =>
            Path.Combine(arguments[0], name.Name + ".dll") is var path && File.Exists(path) ? context.LoadFromAssemblyPath(path) : null;
        using var requests = new BinaryReader(new BufferedStream(Console.OpenStandardInput()));
        using var replies = Console.OpenStandardOutput();
        byte[] Next() => requests.ReadBytes(requests.ReadInt32());
        while (true)
        {
            string[] words = Encoding.UTF8.GetString(Next()).Split('\n');
            Dictionary<string, byte[]> files = [];
            for (int left = requests.ReadInt32(); left > 0; left--) files[Encoding.UTF8.GetString(Next())] = Next();
            replies.Write(Reply(Compiler.Build(words, files)));
        }
    }

    /// <summary>Its length, and then a MessagePack array of the two.</summary>
    private static byte[] Reply((byte[] Assembly, string Errors) built)
    {
        static byte[] Sized(byte kind, byte[] bytes)
        {
            byte[] whole = [kind, 0, 0, 0, 0, .. bytes];
            BinaryPrimitives.WriteInt32BigEndian(whole.AsSpan(1), bytes.Length);
            return whole;
        }
        byte[] assembly = built.Assembly is null ? [0xC0] : Sized(0xC6, built.Assembly);
        byte[] reply = [0, 0, 0, 0, 0x92, .. assembly, .. Sized(0xDB, Encoding.UTF8.GetBytes(built.Errors))];
        BinaryPrimitives.WriteInt32LittleEndian(reply, reply.Length - 4);
        return reply;
    }
}

/// <summary>Does what csc does, through the same library, with files that are never on disk.</summary>
internal static class Compiler
{
    /// <summary>It depends on how much stack there is.</summary>
    private const string TooComplex = "CS8078";

    /// <summary>Reading these is most of a build. They are all that is kept, and none is a student's.</summary>
    private static readonly Dictionary<string, (byte[] Image, MetadataReference Reference)> References = [];

    public static (byte[] Assembly, string Errors) Build(string[] words, Dictionary<string, byte[]> files)
    {
        string folder = Environment.CurrentDirectory;
        var command = CSharpCommandLineParser.Default.Parse(words, folder, sdkDirectory: null);
        if (Describe(command.Errors, folder) is { Length: > 0 } refusal) throw new ArgumentException(refusal);

        var trees = command.SourceFiles.Select(source =>
        {
            byte[] bytes = files[Path.GetRelativePath(folder, source.Path).Replace('\\', '/')];
            var text = SourceText.From(bytes, bytes.Length, command.Encoding, command.ChecksumAlgorithm, throwIfBinaryDetected: true);
            return CSharpSyntaxTree.ParseText(text, command.ParseOptions, source.Path);
        });
        var references = command.MetadataReferences.Select(it => Reference(it.Reference, files.GetValueOrDefault(it.Reference)));
        var options = command.CompilationOptions
            .WithAssemblyIdentityComparer(DesktopAssemblyIdentityComparer.Default)
            .WithStrongNameProvider(new DesktopStrongNameProvider(command.KeyFileSearchPaths))
            .WithSourceReferenceResolver(new SourceFileResolver([], folder, command.PathMap));
        var compilation = CSharpCompilation.Create(command.CompilationName, trees, references, options);

        // Like csc, it stops after the first stage that has errors.
        string errors = Describe(compilation.GetParseDiagnostics(), folder);
        if (errors == "") errors = Describe(compilation.GetDeclarationDiagnostics(), folder);
        if (errors != "") return (null, errors);
        using var assembly = new MemoryStream();
        using var version = compilation.CreateDefaultWin32Resources(versionResource: true, noManifest: true, null, null);
        EmitOptions emitting = command.EmitOptions.WithOutputNameOverride(command.OutputFileName)
            .WithPdbFilePath(Path.ChangeExtension(command.OutputFileName, "pdb"));
        var result = compilation.Emit(assembly, win32Resources: version, options: emitting);
        return result.Success ? (assembly.ToArray(), "") : (null, Describe(result.Diagnostics, folder));
    }

    /// <summary>`image` is null for a file of the SDK's.</summary>
    private static MetadataReference Reference(string name, byte[] image)
    {
        if (!References.TryGetValue(name, out var known) || !known.Image.AsSpan().SequenceEqual(image))
        {
            known = (image, image is null ? MetadataReference.CreateFromFile(name) : MetadataReference.CreateFromImage(image, filePath: name));
            References[name] = known;
        }
        return known.Reference;
    }

    private static string Describe(IEnumerable<Diagnostic> all, string folder)
    {
        var errors = all.Where(it => it.Severity == DiagnosticSeverity.Error).Distinct().ToList();
        if (errors.Exists(it => it.Id == TooComplex)) throw new InsufficientExecutionStackException();
        return string.Concat(errors.Select(it => it.ToString().Replace(folder + Path.DirectorySeparatorChar, "") + "\n"));
    }
}
