using System;
using Nearface.Core;
using UnityEngine;

namespace Nearface.Tests
{
    internal static class LibraryTests
    {
        [Test(Library = "missing")]
        private static void AMissingLibraryIsExplained() => ExpectExplained("missing");

        [Test(Library = "next-major")]
        private static void ALaterMajorVersionIsRefused() => ExpectExplained("version 2.0.0");

        [Test(Library = "older")]
        private static void AnOlderLibraryIsRefused() => ExpectExplained("version 0.9.3");

        [Test]
        private static void SettingsSavedWithoutTheLibraryGetTheDefaultsLater()
        {
            var saved = new NearfaceSettings();
            foreach (var field in typeof(NearfaceSettings).GetFields(Engine.InstanceMembers))
            {
                field.SetValue(saved, Activator.CreateInstance(field.FieldType));
            }
            var loaded = (NearfaceSettings)Serializer.Rebuild(saved, withPrivateFields: false);
            Expect.Near(Settings.Defaults().GlideSpeed, loaded.ToCore().GlideSpeed, "the glide speed");
        }

        private static void ExpectExplained(string cause)
        {
            foreach (Action use in new Action[] { () => new CameraSolver().Dispose(), () => Settings.Defaults(), () => Lens.VerticalFov(1, 1, 1) })
            {
                string message = Expect.Throws<DllNotFoundException>(use).Message;
                Expect.Mentions(message, cause);
                Expect.Mentions(message, "Install the package from its release tarball");
            }

            var stage = new Stage();
            Stage.Run(3);
            stage.Nearface.ResetMotion();
            stage.Nearface.Send("OnDrawGizmosSelected");
            Expect.Logged(cause);
            Expect.Near(new Vector3(0, 0, 4), stage.Boom, "the boom");
            Expect.Equal(Verdict.NoClearPlace, stage.Placement.Verdict, "the verdict");
        }
    }
}
