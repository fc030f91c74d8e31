using System;
using System.Collections.Generic;
using System.IO;
using System.Linq;
using Microsoft.CodeAnalysis;
using Microsoft.CodeAnalysis.CSharp;
using Microsoft.CodeAnalysis.CSharp.Syntax;

namespace Nearface.Signatures
{
    /// <summary>
    /// Checks that every public or protected member of the doubles is declared alike, and is not obsolete, in
    /// Unity's reference source. The package compiles against the doubles, so it can use nothing else.
    /// </summary>
    internal static class Program
    {
        private static readonly string[] KeptModifiers = { "static", "const", "protected" };

        // Cinemachine defines this where the physics module is installed, which the package requires.
        private static readonly CSharpParseOptions Options = CSharpParseOptions.Default.WithPreprocessorSymbols("CINEMACHINE_PHYSICS");

        private static int Main(string[] arguments)
        {
            if (arguments.Length < 2 || !arguments.All(Directory.Exists))
            {
                Console.Error.WriteLine("usage: signatures DOUBLES_FOLDER REFERENCE_SOURCE_FOLDER...");
                return 2;
            }
            HashSet<string> declared = arguments.Skip(1).SelectMany(Signatures).ToHashSet();
            List<string> used = Signatures(arguments[0]).Distinct().ToList();
            List<string> missing = used.FindAll(signature => !declared.Contains(signature));
            missing.ForEach(signature => Console.WriteLine($"not in the reference source, or obsolete: {signature}"));
            Console.WriteLine($"{used.Count - missing.Count} of {used.Count} signatures match");
            return missing.Count == 0 && used.Count > 0 ? 0 : 1;
        }

        private static IEnumerable<string> Signatures(string folder) =>
            from path in Directory.EnumerateFiles(folder, "*.cs", SearchOption.AllDirectories)
            from member in CSharpSyntaxTree.ParseText(File.ReadAllText(path), Options).GetRoot()
                .DescendantNodes(node => node is CompilationUnitSyntax or BaseNamespaceDeclarationSyntax or BaseTypeDeclarationSyntax)
                .OfType<MemberDeclarationSyntax>()
            where member.AncestorsAndSelf().OfType<MemberDeclarationSyntax>().All(IsUsable)
            from description in Describe(member)
            select $"{Scope(member)}: {Modifiers(member)}{description}";

        private static bool IsUsable(MemberDeclarationSyntax member)
        {
            bool isVisible = member is BaseNamespaceDeclarationSyntax or EnumMemberDeclarationSyntax
                || member.Modifiers.Any(SyntaxKind.PublicKeyword)
                || (member.Modifiers.Any(SyntaxKind.ProtectedKeyword) && !member.Modifiers.Any(SyntaxKind.PrivateKeyword))
                || (member.Modifiers.Any(SyntaxKind.PartialKeyword) && !member.Modifiers.Any(SyntaxKind.InternalKeyword));
            return isVisible && !member.AttributeLists.SelectMany(list => list.Attributes)
                .Any(attribute => attribute.Name.ToString().Contains("Obsolete", StringComparison.Ordinal));
        }

        private static IEnumerable<string> Describe(MemberDeclarationSyntax member) => member switch
        {
            BaseTypeDeclarationSyntax type => new[] { $"{type.Kind()} {type.Identifier}" },
            EnumMemberDeclarationSyntax value => new[] { value.Identifier.Text },
            FieldDeclarationSyntax field => field.Declaration.Variables.Select(
                variable => $"{Name(field.Declaration.Type)} {variable.Identifier}"),
            PropertyDeclarationSyntax property => Accessors(property).Select(
                accessor => $"{Name(property.Type)} {property.Identifier} {accessor}"),
            MethodDeclarationSyntax method => new[]
            {
                $"{Name(method.ReturnType)} {method.Identifier}{method.TypeParameterList}{Parameters(method)}",
            },
            OperatorDeclarationSyntax sign => new[] { $"{Name(sign.ReturnType)} {sign.OperatorToken}{Parameters(sign)}" },
            ConversionOperatorDeclarationSyntax cast => new[] { $"{cast.ImplicitOrExplicitKeyword} {Name(cast.Type)}{Parameters(cast)}" },
            ConstructorDeclarationSyntax constructor => new[] { $"new{Parameters(constructor)}" },
            _ => Array.Empty<string>(),
        };

        private static IEnumerable<string> Accessors(PropertyDeclarationSyntax property) =>
            property.AccessorList?.Accessors
                .Where(accessor => accessor.Modifiers.All(modifier => modifier.IsKind(SyntaxKind.ReadOnlyKeyword)))
                .Select(accessor => accessor.Keyword.Text)
            ?? new[] { "get" };

        private static string Scope(SyntaxNode member) => string.Join(".", member.Ancestors().Reverse().Skip(1).Select(
            scope => scope is BaseTypeDeclarationSyntax type ? type.Identifier.Text : ((BaseNamespaceDeclarationSyntax)scope).Name.ToString()));

        private static string Modifiers(MemberDeclarationSyntax member) => member is BaseTypeDeclarationSyntax
            ? ""
            : string.Concat(KeptModifiers.Where(word => member.Modifiers.Any(modifier => modifier.Text == word)).Select(word => word + " "))
                + (member.Modifiers.Any(SyntaxKind.VirtualKeyword) || member.Modifiers.Any(SyntaxKind.AbstractKeyword) ? "overridable " : "");

        private static string Parameters(BaseMethodDeclarationSyntax method) =>
            "(" + string.Join(", ", method.ParameterList.Parameters.Select(parameter => $"{parameter.Modifiers} {Name(parameter.Type)}".Trim())) + ")";

        private static string Name(TypeSyntax type) => type?.ToString().Split('.')[^1].Replace("String", "string", StringComparison.Ordinal);
    }
}
