using System;
using System.Globalization;
using System.Reflection;
using Nearface.Core;
using UnityEngine;

namespace Nearface.Tests
{
    internal static class InspectorTests
    {
        private const BindingFlags Own = BindingFlags.Public | BindingFlags.Instance | BindingFlags.DeclaredOnly;

        [Test]
        private static void EveryFieldHasATooltip()
        {
            foreach (Type type in new[] { typeof(NearfaceCamera), typeof(CinemachineNearface), typeof(ObstacleFilter), typeof(NearfaceSettings) })
            {
                foreach (FieldInfo field in type.GetFields(Own))
                {
                    Expect.That(field.IsDefined(typeof(TooltipAttribute)), $"a tooltip on {field.Name}");
                }
            }
        }

        [Test]
        private static void EveryCoreSettingStartsAtItsDefaultIsSavedAndReachesTheCore()
        {
            foreach (MemberInfo setting in typeof(Settings).GetMembers(Own))
            {
                if (setting is FieldInfo or PropertyInfo)
                {
                    FieldInfo field = typeof(NearfaceSettings).GetField(setting.Name);
                    Expect.That(field != null, $"{setting.Name} in the inspector");
                    var settings = new NearfaceSettings();
                    double initial = Read(field, settings);
                    Expect.Near(Read(setting, Settings.Defaults()), initial, $"the default of {setting.Name}", 1e-6);

                    int changed = initial == 1 ? 0 : 1;
                    Write(field, settings, changed);
                    var loaded = (NearfaceSettings)Serializer.Rebuild(settings, withPrivateFields: false);
                    Expect.Near(changed, Read(setting, loaded.ToCore()), setting.Name, 0);
                }
            }
        }

        [Test]
        private static void EveryNumberHasARangeThatHoldsItsDefaultAndThatTheCoreAccepts()
        {
            var stage = new Stage();
            foreach (FieldInfo field in typeof(NearfaceSettings).GetFields(Own))
            {
                if (field.FieldType == typeof(float) || field.FieldType == typeof(int))
                {
                    RangeAttribute range = field.GetCustomAttribute<RangeAttribute>();
                    MinAttribute floor = field.GetCustomAttribute<MinAttribute>();
                    Expect.That(range != null || floor != null, $"a range on {field.Name}");
                    float low = range?.min ?? floor.min, high = range?.max ?? Math.Max(60, (float)Read(field, new NearfaceSettings()));
                    stage.Nearface.Settings = new NearfaceSettings();
                    double initial = Read(field, stage.Nearface.Settings);
                    Expect.That(low <= initial && initial <= high, $"the default of {field.Name} in its range");
                    foreach (float end in new[] { low, high })
                    {
                        Write(field, stage.Nearface.Settings, end);
                        Stage.Run();
                        Expect.Equal(Verdict.Clear, stage.Placement.Verdict, $"the verdict with {field.Name} at {end}");
                    }
                }
            }
        }

        [Test]
        private static void FieldsThatEarlierReleasesPrefabsStoreKeepTheirNamesAndAreStillStored()
        {
            var stored = new[]
            {
                (typeof(NearfaceCamera), "Target TargetOffset ShoulderOffset SideLock WorldUpOverride StayPlacedInUpdate IgnoreTimeScale Obstacles Settings"),
                (typeof(CinemachineNearface), "KeepInSight TargetOffset ShoulderOffset SideLock Obstacles Settings"),
                (typeof(ObstacleFilter), "Layers SeeThroughLayers SeeThroughTriggers IgnoreTarget IgnoredColliders"),
                (typeof(NearfaceSettings), "Skin MinDistance BelowMinimum KeepEyeClear AllowSmallerNear MinNear AllowStepAside "
                    + "HoldSeconds ReleaseSeconds ShoulderSeconds LookAheadSeconds GlideSpeed OcclusionGraceSeconds "
                    + "OccluderWidth Method RayPadding Precision MaxQueries hasDefaults preset appliedPreset MaxSlideDegrees MaxRiseDegrees "
                    + "TurnSeconds SwapShoulders SwapBackSeconds BodyHeight BodyRadius TargetHeight BodyFadeDistance FadeSeconds"),
            };
            foreach ((Type type, string names) in stored)
            {
                foreach (string name in names.Split(' '))
                {
                    FieldInfo field = type.GetField(name, Own | BindingFlags.NonPublic);
                    Expect.That(field != null && (field.IsPublic || field.IsDefined(typeof(SerializeField))) && !field.IsNotSerialized, $"{type.Name}.{name}");
                }
            }
        }

        [Test]
        private static void APrefabOfTheFirstReleaseKeepsItsValuesAndGetsTheNewDefaults()
        {
            // Unity constructs the object, writes the fields that the file has, and calls OnValidate.
            var stage = new Stage();
            NearfaceSettings loaded = stage.Nearface.Settings;
            (loaded.HoldSeconds, loaded.ReleaseSeconds, loaded.Skin) = (4.5f, 0, 0.2f);
            typeof(NearfaceSettings).GetField("hasDefaults", Engine.InstanceMembers).SetValue(loaded, true);
            stage.Nearface.Send("OnValidate");
            Settings core = loaded.ToCore(), defaults = Settings.Defaults();
            Expect.That(core.HoldSeconds == 4.5f && core.ReleaseSeconds == 0 && core.Skin == 0.2f, "the stored values");
            Expect.That(defaults.TurnSeconds > 0 && defaults.BodyRadius > 0, "defaults that differ from zero");
            Expect.Near(defaults.TurnSeconds, core.TurnSeconds, "the turn's time", 1e-6);
            Expect.Near(defaults.BodyRadius, core.BodyRadius, "the body's radius", 1e-6);
        }

        [Test]
        private static void AnAdventurePrefabOfRelease11KeepsItsValuesAndGetsTheNewDefaults()
        {
            var stage = new Stage();
            NearfaceSettings loaded = stage.Nearface.Settings;
            (loaded.MaxSlideDegrees, loaded.MaxRiseDegrees, stage.Nearface.IgnoreTimeScale) = (90, 40, false);
            typeof(NearfaceSettings).GetField("preset", Engine.InstanceMembers).SetValue(loaded, Preset.Adventure);
            typeof(NearfaceSettings).GetField("appliedPreset", Engine.InstanceMembers).SetValue(loaded, Preset.Adventure);
            stage.Nearface.Send("OnValidate");
            Stage.Run();
            Expect.That(loaded.ToCore() is { MaxSlideDegrees: 90, MaxRiseDegrees: 40 } && !stage.Nearface.IgnoreTimeScale, "the stored values");
            Expect.That(loaded.ToCore() is { MaxDipDegrees: 0, MaxTurnRate: 90, CharacterScale: 1 }, "the new settings' defaults");
            Expect.That(stage.Nearface is { ScaleWithTarget: true, Obstacles: { SyncTransforms: true } }, "the new fields' defaults");
        }

        [Test]
        private static void APresetChosenInTheInspectorIsAppliedOnceAndLaterEditsAreSaved()
        {
            var stage = new Stage();
            Settings adventure = Settings.Defaults();
            adventure.ApplyPreset(Preset.Adventure);
            typeof(NearfaceSettings).GetField("preset", Engine.InstanceMembers).SetValue(stage.Nearface.Settings, Preset.Adventure);
            stage.Nearface.Send("OnValidate");
            Expect.Near(adventure.MaxSlideDegrees, stage.Nearface.Settings.MaxSlideDegrees, "the slide");
            Expect.Equal(Stage.Skin, stage.Nearface.Settings.Skin, "the skin, which no preset sets");

            stage.Nearface.Settings.MaxSlideDegrees = 7;
            stage.Nearface.Settings = (NearfaceSettings)Serializer.Rebuild(stage.Nearface.Settings, withPrivateFields: false);
            stage.Nearface.Send("OnValidate");
            Expect.That(stage.Nearface.Settings is { Preset: Preset.Adventure, MaxSlideDegrees: 7 }, "the preset and the edit");

            Expect.Mentions(Expect.Throws<NearfaceException>(() => stage.Nearface.Settings.ApplyPreset((Preset)99)).Message, "preset");
            Expect.That(stage.Nearface.Settings is { Preset: Preset.Adventure, MaxSlideDegrees: 7 }, "no change from a bad preset");
        }

        private static double Read(MemberInfo member, object source) => Convert.ToDouble(
            member is FieldInfo field ? field.GetValue(source) : ((PropertyInfo)member).GetValue(source), CultureInfo.InvariantCulture);

        private static void Write(FieldInfo field, object destination, float value) => field.SetValue(
            destination,
            field.FieldType.IsEnum ? Enum.ToObject(field.FieldType, (int)value) : Convert.ChangeType(value, field.FieldType, CultureInfo.InvariantCulture));
    }
}
