using System;
using System.Collections.Generic;
using System.Globalization;
using System.IO;
using Microsoft.VisualBasic.FileIO;
using UnityEngine;

namespace Nearface.Replay
{
    internal sealed record Shot(
        float Seconds, Vector3 Target, Vector3 Forward, float Distance, float Near, float FieldOfView, float Aspect, float Shoulder)
    {
        public static List<Shot> ReadAll(string path)
        {
            using var csv = new TextFieldParser(path) { Delimiters = new[] { "," } };
            string[] header = csv.ReadFields() ?? throw new InvalidDataException($"{path} is empty");
            var shots = new List<Shot>();
            while (csv.ReadFields() is string[] row)
            {
                float Number(string column)
                {
                    int index = Array.IndexOf(header, column);
                    return index >= 0 && index < row.Length && float.TryParse(row[index], CultureInfo.InvariantCulture, out float value)
                        ? value
                        : throw new InvalidDataException($"{path}: row {shots.Count + 1} has no number for {column}");
                }
                Vector3 Vector(string name) => new Vector3(Number(name + "_x"), Number(name + "_y"), Number(name + "_z"));

                shots.Add(new Shot(
                    Number("dt"), Vector("target"), Vector("forward"), Number("distance"), Number("near"), Number("fov_y_deg"), Number("aspect"),
                    Number("shoulder")));
            }
            return shots;
        }
    }
}
